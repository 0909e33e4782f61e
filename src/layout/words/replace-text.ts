import { createGlyph, RIGHT_TO_LEFT, SOFT_HYPHEN } from "./glyph.ts";
import type { GlyphList } from "./glyph-list.ts";

/** Gives the glyphs from `first` on the text that the file says they stand for, spread over their extent. */
export function replaceText(list: GlyphList, first: number, text: string): void {
  if (first >= list.count) return;
  const pen = list.pens[first];
  const baseline = list.baselines[first];
  let drawn = "";
  let left = Infinity;
  let right = -Infinity;
  for (let index = first; index < list.count; index++) {
    // Text for several lines cannot be given true boxes, so what is drawn stands.
    if (Math.abs(list.baselines[index] - baseline) > pen.fontSize) return;
    drawn += list.glyphs[index].text;
    left = Math.min(left, list.starts[index]);
    right = Math.max(right, list.ends[index]);
  }
  const pieces = text.match(/[\s\p{Cc}]+|[^\s\p{Cc}]+/gu) ?? [];
  const glyphs = pieces.map((piece) => createGlyph(piece, piece.length / text.length));
  const actual = glyphs.map((glyph) => glyph.text).join("");
  const isRightToLeft = glyphs.some((glyph) => glyph.kind === RIGHT_TO_LEFT);
  // A line-end hyphen is kept even where the file blanks it, since layout mends words by it.
  if ((actual === drawn && !isRightToLeft) || (drawn === "-" && actual === "")) return;
  list.count = first;
  if (text === SOFT_HYPHEN && drawn === "") return;
  let start = left;
  for (const glyph of isRightToLeft ? glyphs.reverse() : glyphs) {
    const end = start + glyph.advance * (right - left);
    list.add(glyph, pen, start, end, baseline);
    start = end;
  }
}
