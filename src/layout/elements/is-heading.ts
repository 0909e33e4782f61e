import { LARGER } from "../order/body-size.ts";
import type { Line } from "../order/line.ts";
import { isUnder, type Passage } from "../order/passage.ts";
import { hasLeaderDots } from "../order/split-paragraphs.ts";
import type { BodyStyle } from "./body-style.ts";
import { markerOf } from "./list-marker.ts";
import { hasSectionNumber, isChapterLabel, sectionDepth } from "./section-number.ts";

/** Times the body's font size. */
export const MUCH_LARGER = 1.35;
export const MIN_HEADING_SCALE = 0.88;
const MAX_LINES = 4;
const MAX_CHARS = 180;
const SHORT_CHARS = 60;
// Distances are in ems.
const MAX_WORD_GAP = 5;
const MAX_GAP_BELOW = 5;
const MAX_GAP_BELOW_MARGIN = 2;
const MIN_PROSE_CHARS = 30;

const NOT_A_TITLE = /^\p{Ll}+(?![\p{L}.])|[,;]$|@|:\/\/|[=≤≥≈∑∫∈{}]/u;
const SENTENCE = /[^.]\.["”]?$/;

/** Whether a passage could be a title, however it is set. */
export function readsAsTitle({ lines, isTurned }: Passage, text: string): boolean {
  if (isTurned || lines.length > MAX_LINES || text.length > MAX_CHARS) return false;
  return /\p{L}{2}/u.test(text) && !NOT_A_TITLE.test(text) && !hasLeaderDots(text) && !lines.some(hasWideGap);
}

/** A page header's two ends, a row of labels, or a title and its page number. */
function hasWideGap({ words, size }: Line): boolean {
  return words.some((word, i) => i > 0 && word.x0 - words[i - 1].x1 > MAX_WORD_GAP * size);
}

/** Whether a passage that reads as a title is also set as one. */
export function isHeading(passages: Passage[], index: number, text: string, body: BodyStyle): boolean {
  const passage = passages[index];
  const next: Passage | undefined = passages[index + 1];
  const scale = passage.lines[0].size / body.size;
  const isNumbered = hasSectionNumber(text);
  if (isKicker(passage, next) && !isNumbered) return isChapterLabel(text) && scale >= 1;
  if (scale >= MUCH_LARGER) return text.length < SHORT_CHARS || !SENTENCE.test(text);
  if (scale < MIN_HEADING_SCALE || passage.lines.length === MAX_LINES || !next || !isUnder(next, passage)) return false;
  if (SENTENCE.test(text) && !(isNumbered && text.length < SHORT_CHARS && !isItem(next))) return isChapterLabel(text);

  const gapBelow = (next.top - passage.bottom) / body.size;
  if (scale >= LARGER) return gapBelow < 2 * MAX_GAP_BELOW;
  const isInMargin = passage.margin !== undefined;
  if (passage.lines[0].isBold && !body.font?.bold) {
    return gapBelow < (isInMargin ? 2 : 1) * MAX_GAP_BELOW && (passage.lines.length <= 2 || isNumbered);
  }
  if (gapBelow > (isInMargin ? MAX_GAP_BELOW_MARGIN : MAX_GAP_BELOW)) return false;
  return passage.lines.length <= 2 && standsOut(passage, next, text, body);
}

/** A heading in the body's size and weight has another face or colour, capitals, or a subsection's number. */
function standsOut({ lines }: Passage, next: Passage, text: string, body: BodyStyle): boolean {
  const words = lines.flatMap((line) => line.words);
  const isDistinct = words
    .slice(words.length > 1 ? 1 : 0)
    .every(({ font, color }) => font !== body.font || color !== body.color);
  const isCapitals = !/\p{Ll}/u.test(text) && /\p{Lu}{4}/u.test(text);
  const leadsProse = (next.lines[0]?.chars ?? 0) > MIN_PROSE_CHARS;
  if (!hasSectionNumber(text)) return leadsProse && (isCapitals || (isDistinct && text.length < SHORT_CHARS));
  if (isDistinct || isCapitals) return true;
  return leadsProse && (sectionDepth(text) ?? 0) > 1 && lines.length === 1 && text.length < SHORT_CHARS;
}

/** A small line just over a large title. */
function isKicker(passage: Passage, next: Passage | undefined): boolean {
  const size = next?.lines[0]?.size ?? 0;
  if (!next || size < MUCH_LARGER * passage.lines[0].size || next.lines[0].chars < 5) return false;
  return isUnder(next, passage) && next.top - passage.bottom < 2 * size;
}

function isItem({ lines }: Passage): boolean {
  return lines.length > 0 && markerOf(lines[0]) !== undefined;
}
