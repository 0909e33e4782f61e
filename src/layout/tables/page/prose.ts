import { boundsOf, type Rect } from "../../../model/geometry.ts";
import type { Word } from "../../../model/page-content.ts";
import { maxSpace } from "./phrases.ts";

export interface Prose {
  paragraphs: Rect[];
  /** The words drawn between one paragraph and the next, where they have gaps enough for a table. */
  stretches: Word[][];
}

/** Words `start` to `end` of the page, drawn one after another along a line. */
interface Run extends Rect {
  start: number;
  end: number;
  fontSize: number;
  /** Column-sized gaps inside it. */
  gaps: number;
}

// Lengths here are in ems.
const MIN_PROSE_WIDTH = 14;
const MAX_RAISE = 0.6;
const MAX_INDENT = 3;
const MAX_LINE_GAP = 1.5;

/** Justification stretches a space this many times past the usual limit. */
const STRETCH = 1.7;
const MAX_LEADING_CHANGE = 1.3;
const MIN_PARAGRAPH_LINES = 3;
const MIN_TABLE_PARTS = 4;

/**
 * Sets running text aside in one pass over the drawing order. That is all that a page of prose costs,
 * and it keeps a table in one column of a page apart from the text in the other.
 */
export function findProse(words: Word[]): Prose {
  const prose: Prose = { paragraphs: [], stretches: [] };
  const runs = findRuns(words);
  let start = 0;
  let parts = 0;
  const closeStretch = (end: number): void => {
    if (parts >= MIN_TABLE_PARTS) prose.stretches.push(words.slice(start, end));
    parts = 0;
  };
  for (let first = 0, end = 1; first < runs.length; first = end++) {
    while (end < runs.length && wrapsInto(runs[end - 1], runs[end], end - first > 1 ? runs[end - 2] : undefined)) end++;
    const lines = runs.slice(first, end);
    if (lines.length >= MIN_PARAGRAPH_LINES) {
      closeStretch(runs[first].start);
      start = runs[end - 1].end;
      prose.paragraphs.push(boundsOf(lines));
    } else for (const line of lines) parts += line.gaps + (isProseLine(line) ? 0 : 1);
  }
  closeStretch(words.length);
  return prose;
}

function findRuns(words: Word[]): Run[] {
  const runs: Run[] = [];
  let run: Run | undefined;
  for (let index = 0; index < words.length; index++) {
    const word = words[index];
    if (run && Math.abs(word.baseline - words[index - 1].baseline) < MAX_RAISE * run.fontSize) {
      const previous = words[index - 1];
      const gap = word.x0 > previous.x0 ? word.x0 - previous.x1 : previous.x0 - word.x1;
      if (gap > word.fontSize && gap > STRETCH * maxSpace(previous, word)) run.gaps++;
      if (word.x0 < run.x0) run.x0 = word.x0;
      if (word.x1 > run.x1) run.x1 = word.x1;
      run.end++;
    } else {
      const { x0, top, x1, bottom, fontSize } = word;
      run = { x0, top, x1, bottom, start: index, end: index + 1, fontSize, gaps: 0 };
      runs.push(run);
    }
  }
  return runs;
}

function isProseLine(run: Run): boolean {
  return run.gaps === 0 && run.x1 - run.x0 >= MIN_PROSE_WIDTH * run.fontSize;
}

function wrapsInto(line: Run, next: Run, before: Run | undefined): boolean {
  return (
    isProseLine(line) &&
    next.gaps === 0 &&
    next.top > line.top &&
    (!before || next.bottom - line.bottom < MAX_LEADING_CHANGE * (line.bottom - before.bottom)) &&
    next.top - line.bottom < MAX_LINE_GAP * line.fontSize &&
    Math.abs(next.x0 - line.x0) < MAX_INDENT * line.fontSize
  );
}
