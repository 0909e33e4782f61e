import type { Rect } from "../../model/geometry.ts";
import { WORD_GAP } from "./build-words.ts";
import { SPACE } from "./glyph.ts";
import type { GlyphList } from "./glyph-list.ts";
import { inPenFrame } from "./runs.ts";

/** A line shows if the clip comes within this many ems of its middle. */
const LINE_REACH = 0.25;

/**
 * Drops the words of the run from `first` on that lie outside the clip. A word that shows in part, as in a narrow
 * cell, is kept up to the edge of the page.
 */
export function clipRun(list: GlyphList, first: number, clip: Rect, page: Rect): void {
  if (list.count === first) return;
  const { starts, ends, count } = list;
  const { dx, dy, fontSize: size, ascent } = list.pens[first];
  const middle = list.baselines[first] + (0.5 - ascent) * size;
  const reach = LINE_REACH * size;
  const { x0: low, top, x1: high, bottom } = inPenFrame(clip, dx, dy);
  const isOpen = clip.x0 < clip.x1 && clip.top < clip.bottom;
  if (!(isOpen && middle > top - reach && middle < bottom + reach)) {
    list.count = first;
    return;
  }
  if (Math.min(ends[first], ends[count - 1]) < low || Math.max(starts[first], starts[count - 1]) > high)
    keepWordsBetween(list, first, low, high, inPenFrame(page, dx, dy));
  // What follows a run that reaches the edge of its clip is another cell's text.
  if (list.count > first && ends[list.count - 1] > high - WORD_GAP * size) list.endWord();
}

function keepWordsBetween(list: GlyphList, first: number, low: number, high: number, page: Rect): void {
  const { glyphs, starts, ends, count } = list;
  const joins = (index: number): boolean =>
    ((glyphs[index - 1].kind | glyphs[index].kind) & SPACE) === 0 && Math.abs(list.gapBefore(index)) <= WORD_GAP;
  const shows = new Uint8Array(count - first);
  for (let start = first, end = first; start < count; start = end) {
    end = start + 1;
    while (end < count && joins(end)) end++;
    if (ends[end - 1] >= low && starts[start] <= high) shows.fill(1, start - first, end - first);
  }
  list.filter(first, (index) => shows[index - first] === 1 && ends[index] >= page.x0 && starts[index] <= page.x1);
}
