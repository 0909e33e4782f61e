import type { Passage } from "../order/arrange-page.ts";
import { type BodyStyle, styleOf } from "./page-style.ts";
import { hasSectionNumber, sectionDepth } from "./section-number.ts";

/** Times the body's font size. */
export const LARGER = 1.12;
const MUCH_LARGER = 1.35;
const SMALLER = 0.93;
const MAX_LINES = 3;
const MAX_CHARS = 180;
const CONTENTS_ENTRY = /(?:\. ?){4}|…{2}/;
const FORMULA = /[=≤≥≈∑∫∈→{}]/;

/** Whether the text could be a title, however it is set. */
export function readsAsTitle(text: string, lineCount: number): boolean {
  return (
    lineCount <= MAX_LINES + 1 &&
    text.length <= MAX_CHARS &&
    /\p{L}{2}/u.test(text) &&
    !/^\p{Ll}+(?![\p{L}.])|[,;]$|@|:\/\//u.test(text) &&
    !CONTENTS_ENTRY.test(text) &&
    !FORMULA.test(text)
  );
}

export function isHeading(passages: Passage[], index: number, text: string, body: BodyStyle): boolean {
  const passage = passages[index];
  const { lines } = passage;
  const style = styleOf(lines[0]);
  const scale = style.size / body.size;
  const isNumbered = hasSectionNumber(text);
  const isSentence = /[^.]\.["”]?$/.test(text);
  const next = passages[index + 1];
  if (passage.isTurned) return false;
  if (scale >= MUCH_LARGER) return !isSentence || text.length < 60;
  if (lines.length > MAX_LINES || scale < SMALLER - 0.05 || !next || !leads(passage, next, body)) return false;
  if (isSentence && !(isNumbered && text.length < 60)) return false;
  if (scale >= LARGER) return true;
  if (passage.margin === "top" && !isNumbered && !style.isBold) return false;
  if (style.isBold && !body.isBold) return lines.length <= 2 || isNumbered;
  if (lines.length > 2) return false;
  const isDistinct = lines.every(({ words }) => words.at(-1)?.font !== body.font || words.at(-1)?.color !== body.color);
  const isCapitals = !/\p{Ll}/u.test(text) && /\p{Lu}{4}/u.test(text);
  if (isNumbered)
    return isDistinct || isCapitals || ((sectionDepth(text) ?? 0) > 1 && text.length < 80 && isRunningText(next));
  return (
    (isCapitals || (isDistinct && style.font !== body.font && text.length < 60)) &&
    scale >= SMALLER &&
    isRunningText(next)
  );
}

/** A heading stands over the text that it names. */
function leads(passage: Passage, next: Passage, body: BodyStyle): boolean {
  const isUnder = next.top > passage.top && next.x0 < passage.x1 && next.x1 > passage.x0;
  return isUnder && next.top - passage.bottom < 5 * body.size;
}

function isRunningText({ lines }: Passage): boolean {
  return lines.length > 0 && lines[0].chars > 30;
}
