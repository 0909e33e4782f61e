import { setTimeout as sleep } from "node:timers/promises";

/** Node accepts one connection in a turn of the loop, so forty that come together wait for forty slices. */
const SLICE_MS = 1;
const PAUSE_MS = 10;
const WAITERS_PER_TURN = 8;

/** Shares the event loop out in slices, so that one request's long answer holds up no other request. */
export class Pace {
  /** The requests that have used up a slice. One of them goes on in each turn of the loop, however many there are. */
  static readonly #line = new Set<Pace>();
  static #isTurnScheduled = false;

  readonly #lists: (() => void)[] = [];
  readonly #failures: (() => void)[] = [];
  #pausedLists = 0;
  /** Undefined until the request does something in this turn of the loop. */
  #sliceEnd?: number;

  isSpent(): boolean {
    if (this.#sliceEnd === undefined) {
      this.#sliceEnd = performance.now() + SLICE_MS;
      setImmediate(() => {
        this.#sliceEnd = undefined;
      });
    }
    return performance.now() > this.#sliceEnd;
  }

  /** For a list, to go on with its items. */
  nextTurn(): Promise<void> {
    return this.#join(this.#lists);
  }

  /** For a list whose items have given the workers enough to do for now. */
  async pause(): Promise<void> {
    this.#pausedLists++;
    await sleep(PAUSE_MS);
    this.#pausedLists--;
    return this.nextTurn();
  }

  /**
   * For a failure. The executor listens to a list's items only once it has had them all, so one that failed sooner
   * would be an unhandled rejection, which ends a host's process.
   */
  afterLists(): Promise<void> {
    return this.#join(this.#failures);
  }

  #join(queue: (() => void)[]): Promise<void> {
    Pace.#line.add(this);
    Pace.#scheduleTurn();
    return new Promise((resolve) => queue.push(resolve));
  }

  static #scheduleTurn(): void {
    if (Pace.#isTurnScheduled || Pace.#line.size === 0) return;
    Pace.#isTurnScheduled = true;
    setImmediate(() => {
      Pace.#isTurnScheduled = false;
      const [first] = Pace.#line;
      first.#takeTurn();
      Pace.#scheduleTurn();
    });
  }

  #takeTurn(): void {
    Pace.#line.delete(this);
    // A paused list puts the request in line again.
    if (this.#lists.length === 0 && this.#pausedLists > 0) return;
    this.#sliceEnd = undefined;
    const queue = this.#lists.length > 0 ? this.#lists : this.#failures;
    for (const resume of queue.splice(0, WAITERS_PER_TURN)) resume();
    if (this.#lists.length + this.#failures.length > 0) Pace.#line.add(this);
  }
}
