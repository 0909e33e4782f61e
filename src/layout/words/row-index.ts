import type { Rect } from "../../model/geometry.ts";

const ROW_POINTS = 12;
const LAST_ROW = 1023;
/** No page of text has more side by side. Giving up there keeps a crowded drawing linear. */
const MAX_ROW_ITEMS = 1024;

/** Finds what lies at a place on the page. */
export class RowIndex<Item extends Rect> {
  readonly #rows: (Item[] | undefined)[] = [];

  constructor(items: readonly Item[]) {
    for (const item of items) {
      for (let row = rowOf(item.top), last = rowOf(item.bottom); row <= last; row++) {
        const list = this.#rows[row];
        if (list) list.push(item);
        else this.#rows[row] = [item];
      }
    }
  }

  /** Those that touch a box, grown by `reach`. Undefined where there are too many to search. */
  near({ x0, top, x1, bottom }: Rect, reach = 0): Item[] | undefined {
    const found: Item[] = [];
    const first = rowOf(top - reach);
    for (let row = first, last = rowOf(bottom + reach); row <= last; row++) {
      const items = this.#rows[row];
      if (!items) continue;
      if (items.length > MAX_ROW_ITEMS) return undefined;
      for (const item of items) {
        if (item.x0 > x1 + reach || item.x1 < x0 - reach || item.top > bottom + reach || item.bottom < top - reach)
          continue;
        if (row === first || rowOf(item.top) === row) found.push(item);
      }
    }
    return found;
  }
}

function rowOf(y: number): number {
  return y > 0 ? Math.min(LAST_ROW, Math.floor(y / ROW_POINTS)) : 0;
}
