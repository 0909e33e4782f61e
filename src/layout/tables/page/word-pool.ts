import type { Rect } from "../../../model/geometry.ts";
import type { Word } from "../../../model/page-content.ts";
import { onPage } from "../../order/frame.ts";
import { centreOf, heightOf } from "../rects.ts";
import { middleOf } from "./phrases.ts";

const WORDS_PER_STRIP = 8;

/** A page's words by height, so that looking into an area does not cost the whole page. */
export class WordPool {
  readonly #words: Word[];
  readonly #page: Rect;
  readonly #taken: ReadonlySet<Word>;
  readonly #stripCount: number;
  #strips: Word[][] | undefined;

  constructor(words: Word[], page: Rect, taken: ReadonlySet<Word>) {
    this.#words = words;
    this.#page = page;
    this.#taken = taken;
    this.#stripCount = Math.ceil(words.length / WORDS_PER_STRIP);
  }

  /** The words that no table has taken and whose centre is in the area. */
  within({ x0, top, x1, bottom }: Rect): Word[] {
    if (this.#words.length === 0) return [];
    this.#strips ??= this.#fillStrips();
    const found: Word[] = [];
    for (let strip = this.#stripAt(top), last = this.#stripAt(bottom); strip <= last; strip++) {
      for (const word of this.#strips[strip]) {
        const x = centreOf(word);
        const y = middleOf(word);
        if (x >= x0 && x < x1 && y >= top && y < bottom && this.isFree(word)) found.push(word);
      }
    }
    return found;
  }

  isFree(word: Word): boolean {
    return this.#taken.size === 0 || !this.#taken.has(onPage(word));
  }

  #fillStrips(): Word[][] {
    const strips: Word[][] = [];
    for (let strip = 0; strip < this.#stripCount; strip++) strips.push([]);
    for (const word of this.#words) strips[this.#stripAt(middleOf(word))].push(word);
    return strips;
  }

  #stripAt(y: number): number {
    return (
      Math.max(
        0,
        Math.min(this.#stripCount - 1, Math.floor(((y - this.#page.top) / heightOf(this.#page)) * this.#stripCount)),
      ) || 0
    );
  }
}
