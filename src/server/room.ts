import { citeLimit, type Limits } from "../model/limits.ts";
import { QuireError } from "../model/problem.ts";

/** So little is always let in, so that large requests cannot lock small ones out. */
export const SMALL_BYTES = 256 * 1024;
/** A client that has kept the server waiting this long gives way when the room is needed. */
const STALLED_AFTER_MS = 2000;
const SWEEP_MS = 1000;

type Capacity = "maxPendingBytes" | "maxUnsentBytes";

/** One request's share of a Room. */
export interface Stay {
  /** False when the room is then too full for it. The bytes count either way. */
  take(bytes: number): boolean;
  giveBack(bytes: number): void;
  /** From now until `resume`, it is the client's turn. `drop` is called if the client takes too long. */
  awaitClient(drop: () => void): void;
  resume(): void;
  leave(): void;
}

/** The memory that request bodies, or unsent answers, hold in all. No client keeps its share by doing nothing. */
export class Room {
  bytes = 0;
  readonly #limits: Limits;
  readonly #capacity: Capacity;
  /** Longest waiting first. */
  readonly #waiting = new Map<Stay, { since: number; held(): number; drop(): void }>();
  #sweep?: NodeJS.Timeout;

  constructor(limits: Limits, capacity: Capacity) {
    this.#limits = limits;
    this.#capacity = capacity;
  }

  enter(): Stay {
    let held = 0;
    let hasLeft = false;
    const change = (bytes: number): void => {
      if (hasLeft) return;
      held += bytes;
      this.bytes += bytes;
    };
    const stay: Stay = {
      take: (bytes) => {
        change(bytes);
        return held <= SMALL_BYTES || held === this.bytes || !this.#isFull() || this.#makeRoom();
      },
      giveBack: (bytes) => change(-bytes),
      awaitClient: (drop) => {
        this.#waiting.delete(stay);
        if (!hasLeft) this.#waiting.set(stay, { since: performance.now(), drop, held: () => held });
        this.#sweep ??= setInterval(() => this.#dropTimedOut(), SWEEP_MS).unref();
      },
      resume: () => this.#waiting.delete(stay),
      leave: () => {
        change(-held);
        hasLeft = true;
        stay.resume();
      },
    };
    return stay;
  }

  refusal(): QuireError {
    const holders = this.#capacity === "maxPendingBytes" ? "Requests in progress" : "Unsent answers";
    return new QuireError("BUSY", `${holders} hold more bytes than ${citeLimit(this.#limits, this.#capacity)}.`);
  }

  #isFull(): boolean {
    return this.bytes > this.#limits[this.#capacity];
  }

  #makeRoom(): boolean {
    this.#dropStalled(STALLED_AFTER_MS, (held) => held > SMALL_BYTES && this.#isFull());
    return !this.#isFull();
  }

  #dropTimedOut(): void {
    this.#dropStalled(this.#limits.clientTimeoutSeconds * 1000, () => true);
    if (this.#waiting.size > 0) return;
    clearInterval(this.#sweep);
    this.#sweep = undefined;
  }

  #dropStalled(afterMs: number, isWorthIt: (held: number) => boolean): void {
    for (const [stay, { since, drop, held }] of this.#waiting) {
      if (performance.now() - since < afterMs) return;
      if (!isWorthIt(held())) continue;
      stay.leave();
      drop();
    }
  }
}
