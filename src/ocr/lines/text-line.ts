import { quantile } from "../../layout/lists.ts";
import { centreOf, heightOf, widthOf } from "../../layout/rects.ts";
import { type Blot, joinBlots } from "../image/find-blots.ts";

/** In heights of its letters. A shorter line is taken to be level. */
const MIN_SLOPED_LENGTH = 8;
/** A blot that rises more than this above the usual letter reaches into the line above. */
export const MAX_ASCENDER = 1.7;
/** So many of the tallest are brackets and accents. Lower-case text may have hardly more tall letters. */
const ODD_SHARE = 0.04;
const MAX_SLOPE = 0.1;
const MAX_BASELINE_DRIFT = 0.15;

/** Letters in a row, with no wide gap between them. In pixels of a level scan. */
export interface TextLine {
  /** From left to right. */
  letters: Blot[];
  /** Its dots, commas and dashes. */
  marks: Blot[];
  /** A list item's, which stands before `x0`. */
  bullet?: Blot;
  x0: number;
  x1: number;
  /** At `x0`. */
  baseline: number;
  slope: number;
  /** How far its tall letters rise. */
  rise: number;
}

export function baselineAt({ baseline, slope, x0 }: TextLine, x: number): number {
  return baseline + slope * (x - x0);
}

/** By medians, which descenders and blots that join two lines do not move. */
export function fitLine(parts: Blot[]): TextLine {
  const letters: Blot[] = [];
  for (const part of parts) {
    const last = letters.at(-1);
    const isOverLast = last && last.x1 - part.x0 >= 0.6 * Math.min(widthOf(last), widthOf(part));
    if (isOverLast) letters[letters.length - 1] = joinBlots(last, part);
    else letters.push(part);
  }
  const [x0, x1] = [letters[0].x0, letters.reduce((end, letter) => Math.max(end, letter.x1), 0)];
  const half = letters.length >> 1;
  const isLong = half >= 3 && x1 - x0 >= MIN_SLOPED_LENGTH * quantile(letters.map(heightOf), 0.8);
  const slopes = letters.slice(0, isLong ? half : 0).map((left, index) => {
    const right = letters[index + half];
    return (right.bottom - left.bottom) / Math.max(1, centreOf(right) - centreOf(left));
  });
  const usualSlope = quantile(slopes, 0.5);
  const slope = Math.abs(usualSlope) <= MAX_SLOPE ? usualSlope : 0;
  const feet = letters.map((letter) => letter.bottom - slope * (centreOf(letter) - x0));
  const baseline = quantile(feet, 0.45);
  const rises = letters.map((letter, index) => Math.max(1, heightOf(letter) + baseline - feet[index]));
  const most = MAX_ASCENDER * quantile(rises, 0.5);
  const tallestFirst = rises.filter((rise) => rise <= most).sort((a, b) => b - a);
  return {
    letters,
    marks: [],
    x0,
    x1,
    baseline,
    slope,
    rise: tallestFirst[Math.floor(tallestFirst.length * ODD_SHARE)],
  };
}

export function addMark(line: TextLine, mark: Blot): void {
  line.marks.push(mark);
  line.baseline = baselineAt(line, Math.min(line.x0, mark.x0));
  line.x0 = Math.min(line.x0, mark.x0);
  line.x1 = Math.max(line.x1, mark.x1);
}

/** How many of its letters stand on its baseline. Few of a photograph's specks do. */
export function standingCount(line: TextLine): number {
  const drift = MAX_BASELINE_DRIFT * line.rise;
  return line.letters.filter((letter) => Math.abs(letter.bottom - baselineAt(line, centreOf(letter))) <= drift).length;
}
