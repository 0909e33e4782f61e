import { setTimeout as sleep } from "node:timers/promises";

/** What all requests together get of one turn of the loop. */
const TURN_MS = 10;
const PAUSE_MS = 10;
const WAITERS_PER_TURN = 64;

let openSlices = 0;

/** Shares the event loop out in slices, so that one request's long answer holds up no other request. */
export class Pace {
  readonly #lists: (() => void)[] = [];
  readonly #failures: (() => void)[] = [];
  #pausedLists = 0;
  /** Undefined until the request does something in this turn of the loop. */
  #sliceEnd?: number;

  isSpent(): boolean {
    return performance.now() > this.#startSlice();
  }

  /** For a list whose items have given the workers enough to do for now. */
  async pause(): Promise<void> {
    this.#pausedLists++;
    await sleep(PAUSE_MS);
    this.#pausedLists--;
    return this.nextTurn();
  }

  /** For a list, to go on with its items. */
  nextTurn(): Promise<void> {
    return this.#join(this.#lists);
  }

  /**
   * For a failure. The executor listens to a list's items only once it has had them all, so one that failed sooner
   * would be an unhandled rejection, which ends a host's process.
   */
  afterLists(): Promise<void> {
    return this.#join(this.#failures);
  }

  #join(queue: (() => void)[]): Promise<void> {
    this.#startSlice();
    return new Promise((resolve) => queue.push(resolve));
  }

  #startSlice(): number {
    if (this.#sliceEnd !== undefined) return this.#sliceEnd;
    setImmediate(() => this.#endSlice());
    this.#sliceEnd = performance.now() + TURN_MS / ++openSlices;
    return this.#sliceEnd;
  }

  #endSlice(): void {
    this.#sliceEnd = undefined;
    openSlices--;
    const queue = this.#lists.length + this.#pausedLists > 0 ? this.#lists : this.#failures;
    if (queue.length > 0) this.#startSlice();
    for (const resume of queue.splice(0, WAITERS_PER_TURN)) resume();
  }
}
