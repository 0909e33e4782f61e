import { isListMarker } from "../elements/list-marker.ts";
import type { FramedWord } from "./frame.ts";
import { type Line, makeLine } from "./line.ts";

// Distances are in ems.
/** No gutter between columns is narrower. */
const MAX_WORD_GAP = 0.75;
const MAX_STRETCHED_GAP = 1.5;
const MAX_MARKER_GAP = 4;
const MAX_BASELINE_SHIFT = 0.55;
const ROW_TOLERANCE = 0.35;
const MIN_PROSE_WIDTH = 9;
const MIN_COLUMN_LINES = 3;
const MIN_DROP_CAP_SIZE = 1.7;

/** Lines from the top down. None crosses a gutter, whatever the order in which the words were drawn. */
export function findLines(words: FramedWord[]): Line[] {
  const rows = groupRows(findPhrases(words)).map((row) => joinWhere(row, areTouching));
  const edges = findColumnEdges(rows);
  return rows.flatMap((row) => joinWhere(row, (left, right) => areOneLine(left, right, edges)));
}

/** Words that were drawn one after another, a space apart. */
function findPhrases(words: FramedWord[]): Line[] {
  const phrases: Line[] = [];
  let start = 0;
  let { x0, x1 } = words[0];
  let anchor = words[0];
  for (let i = 1; i <= words.length; i++) {
    const word = words[i];
    if (i < words.length && (continuesPhrase(word, anchor, x0, x1) || (i === start + 1 && isDropCap(anchor, word)))) {
      if (word.fontSize >= anchor.fontSize || (i === start + 1 && isDropCap(anchor, word))) anchor = word;
      x0 = Math.min(x0, word.x0);
      x1 = Math.max(x1, word.x1);
      continue;
    }
    phrases.push(makeLine(words.slice(start, i), start, i - 1));
    if (i === words.length) break;
    [start, anchor, x0, x1] = [i, word, word.x0, word.x1];
  }
  return phrases;
}

function continuesPhrase(word: FramedWord, anchor: FramedWord, x0: number, x1: number): boolean {
  const em = Math.max(word.fontSize, anchor.fontSize);
  if (Math.abs(word.baseline - anchor.baseline) > MAX_BASELINE_SHIFT * em) return false;
  const gap = Math.max(word.x0 - x1, x0 - word.x1);
  return gap <= MAX_WORD_GAP * em && gap > -2 * em;
}

/** A large initial that reaches down beside the lines that follow. */
export function isDropCap(initial: FramedWord, next: FramedWord): boolean {
  return (
    initial.fontSize >= MIN_DROP_CAP_SIZE * next.fontSize &&
    initial.baseline - next.baseline > next.fontSize / 2 &&
    next.baseline > initial.top &&
    Math.abs(next.x0 - initial.x1) < next.fontSize &&
    /^\p{Pi}?\p{Lu}$/u.test(initial.text)
  );
}

function groupRows(phrases: Line[]): Line[][] {
  const rows: Line[][] = [];
  let row: Line[] = [];
  for (const phrase of phrases.sort((a, b) => a.baseline - b.baseline)) {
    const first = row[0];
    if (first && phrase.baseline - first.baseline <= ROW_TOLERANCE * Math.min(first.size, phrase.size))
      row.push(phrase);
    else {
      row = [phrase];
      rows.push(row);
    }
  }
  for (const each of rows) if (each.length > 1) each.sort((a, b) => a.x0 - b.x0);
  return rows;
}

function joinWhere(row: Line[], belongTogether: (left: Line, right: Line) => boolean): Line[] {
  if (row.length === 1) return row;
  const lines: Line[] = [];
  let start = 0;
  for (let i = 1; i <= row.length; i++) {
    if (i < row.length && belongTogether(row[i - 1], row[i])) continue;
    lines.push(i - start === 1 ? row[start] : joinLines(row.slice(start, i)));
    start = i;
  }
  return lines;
}

function joinLines(parts: Line[]): Line {
  const words: FramedWord[] = [];
  let [firstDrawn, lastDrawn] = [Infinity, 0];
  for (const part of parts) {
    for (const word of part.words) words.push(word);
    firstDrawn = Math.min(firstDrawn, part.firstDrawn);
    lastDrawn = Math.max(lastDrawn, part.lastDrawn);
  }
  return makeLine(words, firstDrawn, lastDrawn);
}

function gapBetween(left: Line, right: Line): number {
  return (right.x0 - left.x1) / Math.min(left.size, right.size);
}

function areTouching(left: Line, right: Line): boolean {
  return gapBetween(left, right) <= MAX_WORD_GAP;
}

function areDrawnTogether(left: Line, right: Line): boolean {
  return left.lastDrawn + 1 === right.firstDrawn || right.lastDrawn + 1 === left.firstDrawn;
}

function isProse(line: Line): boolean {
  return line.x1 - line.x0 >= MIN_PROSE_WIDTH * line.size;
}

/** By x, the votes for a column starting there, less those for a tab stop. */
function findColumnEdges(rows: Line[][]): Map<number, number> {
  const votes = new Map<number, number>();
  for (const row of rows) {
    for (let i = 0; i < row.length; i++) {
      const line = row[i];
      const isTabbed = i > 0 && areDrawnTogether(row[i - 1], line) && !(isProse(row[i - 1]) && isProse(line));
      const x = Math.round(line.x0);
      votes.set(x, (votes.get(x) ?? 0) + (isTabbed ? -1 : 1));
    }
  }
  return votes;
}

function areOneLine(left: Line, right: Line, edges: Map<number, number>): boolean {
  const gap = gapBetween(left, right);
  if (left.words.length === 1 && gap <= MAX_MARKER_GAP && isLabel(left, right)) return true;
  const x = Math.round(right.x0);
  const votes = (edges.get(x - 1) ?? 0) + (edges.get(x) ?? 0) + (edges.get(x + 1) ?? 0);
  if (votes >= MIN_COLUMN_LINES) return false;
  return areDrawnTogether(left, right) || (gap <= MAX_STRETCHED_GAP && votes < 2);
}

/** A bullet, or the number of an item, section or footnote. */
function isLabel(left: Line, right: Line): boolean {
  const { text } = left.words[0];
  return isListMarker(text) || (areDrawnTogether(left, right) && text.length <= 8 && /\d/.test(text));
}
