import type { Rect } from "../../model/geometry.ts";
import { WORD_GAP } from "./build-words.ts";
import { SPACE } from "./glyph.ts";
import type { GlyphList } from "./glyph-list.ts";

/** A line shows if the clip comes within this many ems of its middle. */
const LINE_REACH = 0.25;

/** Drops the words of the run from `first` on that lie outside the clip. A word that shows in part is kept whole. */
export function clipRun(list: GlyphList, first: number, clip: Rect): void {
  if (list.count === first) return;
  const { starts, ends, count } = list;
  const { dx, dy, size, ascent } = list.pens[first];
  const halfWidth = (clip.x1 - clip.x0) / 2;
  const halfHeight = (clip.bottom - clip.top) / 2;
  const x = clip.x0 + halfWidth;
  const y = clip.top + halfHeight;
  const offLine = Math.abs(list.baselines[first] + (0.5 - ascent) * size - (y * dx - x * dy));
  const halfAcross = Math.abs(dy) * halfWidth + Math.abs(dx) * halfHeight;
  if (!(halfWidth > 0 && halfHeight > 0 && offLine < halfAcross + LINE_REACH * size)) {
    list.count = first;
    return;
  }
  const halfAlong = Math.abs(dx) * halfWidth + Math.abs(dy) * halfHeight;
  const low = x * dx + y * dy - halfAlong;
  const high = low + 2 * halfAlong;
  if (Math.min(ends[first], ends[count - 1]) < low || Math.max(starts[first], starts[count - 1]) > high) {
    keepWordsBetween(list, first, low, high);
  }
}

function keepWordsBetween(list: GlyphList, first: number, low: number, high: number): void {
  const { glyphs, starts, ends, count } = list;
  const joins = (index: number): boolean =>
    ((glyphs[index - 1].kind | glyphs[index].kind) & SPACE) === 0 && Math.abs(list.gapBefore(index)) <= WORD_GAP;
  const shows = new Uint8Array(count - first);
  for (let start = first, end = first; start < count; start = end) {
    end = start + 1;
    while (end < count && joins(end)) end++;
    if (ends[end - 1] >= low && starts[start] <= high) shows.fill(1, start - first, end - first);
  }
  list.filter(first, (index) => shows[index - first] === 1);
}
