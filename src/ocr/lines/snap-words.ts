import type { ReadWord } from "../read-word.ts";
import type { TextLine } from "./text-line.ts";

/** In heights of the line's letters: how far Tesseract's edge of a word may be from the true one. */
const MAX_ERROR = 0.7;

/** Moves the words' edges to the widest gap in the ink near each, since Tesseract's are rough. */
export function snapWords(words: ReadWord[], line: TextLine): ReadWord[] {
  const gaps: { x0: number; x1: number }[] = [];
  let end = line.x0;
  for (const { x0, x1 } of [...line.letters, ...line.marks].sort((a, b) => a.x0 - b.x0)) {
    if (x0 > end) gaps.push({ x0: end, x1: x0 });
    end = Math.max(end, x1);
  }
  const snapped = words.map((word) => ({ ...word }));
  const across = snapped.toSorted((a, b) => a.x0 - b.x0);
  const reach = MAX_ERROR * line.rise;
  for (const [index, word] of across.entries()) {
    const next = across.at(index + 1);
    if (index === 0 && word.x0 - line.x0 < reach) word.x0 = line.x0;
    if (!next && line.x1 - word.x1 < reach) word.x1 = line.x1;
    if (!next) break;
    const [from, to] = [Math.max(word.x0, word.x1 - reach), Math.min(next.x1, next.x0 + reach)];
    const near = gaps.filter(({ x0, x1 }) => x1 > from && x0 < to && x0 > word.x0 && x1 < next.x1);
    const widest = near.sort((a, b) => b.x1 - b.x0 - (a.x1 - a.x0)).at(0);
    if (widest) [word.x1, next.x0] = [widest.x0, widest.x1];
  }
  return snapped;
}
