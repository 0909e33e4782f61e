const CLEAR_LINE = "\r\x1b[K";

/** Counts finished files on stderr, when that is a terminal which the output does not also go to. */
export class Progress {
  failures = 0;
  readonly #total: number;
  readonly #isShown: boolean;
  #done = 0;

  constructor(total: number, usesStdout: boolean) {
    this.#total = total;
    this.#isShown = process.stderr.isTTY && !(usesStdout && process.stdout.isTTY);
    this.#draw("");
  }

  advance(failure?: string): void {
    this.#done++;
    if (failure) this.failures++;
    this.#draw(failure ? `${failure}\n` : "");
  }

  #draw(message: string): void {
    const count = this.#done < this.#total ? `${this.#done} of ${this.#total} files` : "";
    process.stderr.write(this.#isShown ? CLEAR_LINE + message + count : message);
  }
}
