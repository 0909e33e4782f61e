import { enforceLimit, type LimitName, type Limits } from "../model/limits.ts";

/** Adds up what one request, or one container with all that it holds, has used. */
export class Budget {
  readonly #limits: Limits;
  readonly #spent: Partial<Limits> = {};

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  spend(name: LimitName, amount: number, subject: string): void {
    const total = (this.#spent[name] ?? 0) + amount;
    this.#spent[name] = total;
    enforceLimit(this.#limits, name, total, subject);
  }
}
