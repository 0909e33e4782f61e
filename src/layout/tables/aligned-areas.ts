import { boundsOf, type Rect } from "../../model/geometry.ts";
import type { Word } from "../../model/page-content.ts";
import { isCaption } from "../elements/caption.ts";
import { count, share } from "./lists.ts";
import { groupPhrases, type TextLine } from "./phrases.ts";
import { isNote, isValue } from "./text-kinds.ts";

/** In ems. */
const MAX_ROW_GAP = 2.6;
const MAX_LINES_BETWEEN_ROWS = 4;

/** The areas where line after line has its gaps in the same places. */
export function findAlignedAreas(words: Word[]): Rect[] {
  const lines = groupPhrases(words);
  const areas: Rect[] = [];
  for (let first = 0; first < lines.length; first++) {
    if (!isRow(lines[first])) continue;
    const last = lastRowFrom(lines, first);
    if (last > first || isRecord(lines[first])) areas.push(boundsOf(lines.slice(first, last + 1)));
    first = last;
  }
  return areas;
}

function isRow({ phrases }: TextLine): boolean {
  return phrases.length > 1 && !isCaption(phrases[0].text) && !isNote(phrases[0].text);
}

function lastRowFrom(lines: TextLine[], first: number): number {
  let last = first;
  for (let index = first + 1; index < lines.length && index - last <= MAX_LINES_BETWEEN_ROWS + 1; index++) {
    const line = lines[index];
    if (line.top - lines[index - 1].bottom > MAX_ROW_GAP * Math.min(line.fontSize, lines[last].fontSize)) break;
    if (isCaption(line.phrases[0].text)) break;
    if (isRow(line)) {
      if (!sharesGaps(lines[last], line) || (last === first && isTitleOver(lines[first], line))) break;
      last = index;
    } else if (
      openGaps(lines[last], line) < (lines[last].phrases.length - 1) / 2 ||
      (line.x0 < lines[last].x0 - 4 * line.fontSize && line.x1 > lines[last].x1)
    )
      break;
  }
  return last;
}

/** Whether the line with fewer gaps has most of them in common with the other. */
function sharesGaps(a: TextLine, b: TextLine): boolean {
  const least = (Math.min(a.phrases.length, b.phrases.length) - 1) / 2;
  return Math.min(openGaps(a, b), openGaps(b, a)) >= least && a.x0 < b.x1 && b.x0 < a.x1;
}

function isTitleOver({ phrases: [first] }: TextLine, { phrases }: TextLine): boolean {
  return first.x0 < phrases[0].x1 && first.x1 > phrases[1].x1;
}

/** How many gaps of `row` no phrase of `other` closes. */
function openGaps({ phrases }: TextLine, other: TextLine): number {
  let next = 0;
  return count(phrases, (right, index) => {
    if (index === 0) return false;
    while (next < other.phrases.length && other.phrases[next].x1 < right.x0) next++;
    return next === other.phrases.length || other.phrases[next].x0 > phrases[index - 1].x1;
  });
}

/** One row of figures is a table if it has headings. */
function isRecord({ phrases }: TextLine): boolean {
  return phrases.length > 2 && share(phrases, (phrase) => isValue(phrase.text)) > 0.5;
}
