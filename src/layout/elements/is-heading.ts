import { LARGER, MUCH_LARGER } from "../order/body-size.ts";
import { endsContentsEntry, hasLeaderDots } from "../order/contents-entry.ts";
import type { Line } from "../order/line.ts";
import { isUnder, type Passage } from "../order/passage.ts";
import type { BodyStyle } from "./body-style.ts";
import { markerOf } from "./list-marker.ts";
import { hasSectionNumber, isChapterLabel, sectionDepth } from "./section-number.ts";

/** Times the body's font size. */

export const MIN_HEADING_SCALE = 0.88;
/** Smaller text labels a chart. */
const MIN_HEADING_POINTS = 7.5;
const MAX_LINES = 4;
const MAX_CHARS = 180;
const SHORT_CHARS = 60;
const MIN_PROSE_CHARS = 30;
/** Shorter large text is an initial or a number. */
const MIN_TITLE_CHARS = 5;
// Distances are in ems.
const MAX_WORD_GAP = 5;
/** Under a heading that is large or bold, under another, and under what may be a running header. */
const MAX_STRONG_GAP = 10;
const MAX_WEAK_GAP = 5;
const MAX_MARGIN_GAP = 2;

const NOT_A_TITLE = [
  /^(?:\d+ |[^\p{L}\d]*)\p{Ll}+(?![\p{L}.])/u, // starts in the middle of a sentence
  /[,;]$/, // ends in one
  /^[–—-]|^[[(][^)\]]*[\])]$|^(?:sources?|notes?):./i, // an attribution or a remark
  /@|:\/\//, // an address
  /^\d+: |[=≤≥≈∑∫∈{}←]/, // a line of an algorithm, or a formula
  / \. ?\d+$|_{4}/, // leads to a page number or a blank
];
const SENTENCE = /[^.]\.["”]?$/;

/** Whether a passage could be a title, however it is set. */
export function readsAsTitle({ lines, isTurned }: Passage, text: string): boolean {
  if (isTurned || lines.length > MAX_LINES || text.length > MAX_CHARS) return false;
  return (
    /\p{L}{2}/u.test(text) &&
    !NOT_A_TITLE.some((pattern) => pattern.test(text)) &&
    !hasLeaderDots(text) &&
    !lines.some(hasWideGap)
  );
}

/** A page header's two ends, a row of labels, or a title and its page number. */
function hasWideGap({ words, size }: Line): boolean {
  return words.some((word, i) => i > 0 && word.x0 - words[i - 1].x1 > MAX_WORD_GAP * size);
}

/** Whether a passage that reads as a title is also set as one. */
export function isHeading(passages: Passage[], index: number, text: string, body: BodyStyle): boolean {
  const passage = passages[index];
  const next: Passage | undefined = passages[index + 1];
  const { size, isBold } = passage.lines[0];
  const scale = size / body.size;
  if (size < MIN_HEADING_POINTS && !isBold) return false;
  if (isChapterLabel(text)) return scale >= 1 && (isBold || scale >= LARGER || (next?.lines[0]?.size ?? 0) > size);
  if (isKicker(passage, next) && !hasSectionNumber(text)) return false;
  if (scale >= MUCH_LARGER) return text.length < SHORT_CHARS || !SENTENCE.test(text);
  if (scale < MIN_HEADING_SCALE || passage.lines.length === MAX_LINES || !next || !isUnder(next, passage)) return false;
  if (isContentsEntry(passages[index - 1]) && isContentsEntry(next)) return false;
  if (SENTENCE.test(text) && !(hasSectionNumber(text) && text.length < SHORT_CHARS && !isItem(next))) return false;
  return leadsNext(passage, next, text, body);
}

/** Whether a passage near the body's size is near enough to the next, and differs enough from it, to be its heading. */
function leadsNext(passage: Passage, next: Passage, text: string, body: BodyStyle): boolean {
  const { size, isBold } = passage.lines[0];
  const gap = (next.top - passage.bottom) / body.size;
  if (size >= LARGER * body.size) return gap < MAX_STRONG_GAP && (isBold || text.length < 2 * SHORT_CHARS);
  const mayBeHeader = passage.margin !== undefined && !(isBold && size >= body.size);
  if (gap > (isBold ? MAX_STRONG_GAP : MAX_WEAK_GAP) || (mayBeHeader && gap > MAX_MARGIN_GAP)) return false;
  if (isBold && !body.font?.bold) return passage.lines.length <= 2 || hasSectionNumber(text);
  return passage.lines.length <= 2 && standsOut(passage, next, text, body);
}

function isContentsEntry(passage: Passage | undefined): boolean {
  return passage?.lines.some(endsContentsEntry) ?? false;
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
  if (!next || size < MUCH_LARGER * passage.lines[0].size || next.lines[0].chars < MIN_TITLE_CHARS) return false;
  return isUnder(next, passage) && next.top - passage.bottom < 2 * size;
}

function isItem({ lines }: Passage): boolean {
  return lines.length > 0 && markerOf(lines[0]) !== undefined;
}
