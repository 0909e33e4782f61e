const AHEAD_BYTES = 16 * 1024 * 1024;
const MAX_AHEAD_ITEMS = 1024;

/** Keeps the work on a `@stream` list a bounded way ahead of what the caller has read. */
export class StreamWindow {
  /** The items before it go with their parent. */
  readonly first: number;
  readonly #leastItems: number;
  #items: number;
  #sent = 0;
  #sentBytes = 0;
  #resume?: () => void;
  #waitingIndex = 0;

  constructor(first: number, leastItems: number) {
    this.first = first;
    this.#leastItems = leastItems;
    this.#items = leastItems;
  }

  /** Undefined when the item may start at once. */
  roomFor(index: number): Promise<void> | undefined {
    if (this.#lead(index) < this.#items) return undefined;
    this.#waitingIndex = index;
    return new Promise((resolve) => {
      this.#resume = resolve;
    });
  }

  noteSent(bytes: number): void {
    this.#sent++;
    this.#sentBytes += bytes;
    const fitting = (AHEAD_BYTES * this.#sent) / this.#sentBytes;
    this.#items = Math.max(this.#leastItems, Math.min(MAX_AHEAD_ITEMS, fitting));
    // Items that start together have their pages read in batches.
    if (this.#lead(this.#waitingIndex) <= this.#items / 2) this.#resume?.();
  }

  #lead(index: number): number {
    return index - this.first - this.#sent;
  }
}
