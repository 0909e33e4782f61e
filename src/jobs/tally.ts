import { type Mark, NO_PROGRESS, type Progress } from "./job.ts";

/** Adds marks up. A document that is run twice counts once. */
export class Tally {
  readonly #progress: Progress = { ...NO_PROGRESS };
  /** By document. Infinite once it is answered. */
  readonly #pages = new Map<number, number>();

  add(marks: Mark[]): Progress {
    const progress = this.#progress;
    for (const { number, pages, outcome } of marks) {
      const before = this.#pages.get(number) ?? 0;
      if (before === Infinity) continue;
      progress.pagesDone += Math.max(0, pages - before);
      progress.documentsDone += Number(outcome !== "running");
      progress.documentsFailed += Number(outcome === "failed");
      this.#pages.set(number, outcome === "running" ? Math.max(pages, before) : Infinity);
    }
    return { ...progress };
  }
}
