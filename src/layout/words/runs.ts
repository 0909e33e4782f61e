import type { Rect } from "../../model/geometry.ts";
import type { GlyphList } from "./glyph-list.ts";
import type { Pen } from "./pen.ts";

/** Glyphs that follow one another with one pen on one baseline. Its box is that of a small letter's body. */
export interface Run extends Rect {
  first: number;
  end: number;
  pen: Pen;
  baseline: number;
}

// In ems.
const BODY_HEIGHT = 0.55;
const MAX_GAP = 1.5;

export function findRuns(list: GlyphList): Run[] {
  const { pens, baselines, starts, ends, count } = list;
  const runs: Run[] = [];
  for (let first = 0, end = 1; first < count; first = end++) {
    const pen = pens[first];
    const baseline = baselines[first];
    const maxGap = MAX_GAP * pen.fontSize;
    while (
      end < count &&
      pens[end] === pen &&
      baselines[end] === baseline &&
      Math.abs(starts[end] - ends[end - 1]) < maxGap
    )
      end++;
    runs.push(runOf(list, first, end));
  }
  return runs;
}

export function runOf({ pens, baselines, starts, ends }: GlyphList, first: number, end: number): Run {
  const pen = pens[first];
  const { dx, dy } = pen;
  const baseline = baselines[first];
  const left = Math.min(starts[first], starts[end - 1]);
  const right = Math.max(ends[first], ends[end - 1]);
  const upper = baseline - BODY_HEIGHT * pen.fontSize;
  return {
    x0: Math.min(left * dx, right * dx) - Math.max(upper * dy, baseline * dy),
    top: Math.min(left * dy, right * dy) + Math.min(upper * dx, baseline * dx),
    x1: Math.max(left * dx, right * dx) - Math.min(upper * dy, baseline * dy),
    bottom: Math.max(left * dy, right * dy) + Math.max(upper * dx, baseline * dx),
    first,
    end,
    pen,
    baseline,
  };
}

/** The bounds of a rectangle along a baseline's direction, and across it. */
export function inPenFrame(rect: Rect, dx: number, dy: number): Rect {
  if (dx === 1) return rect;
  return {
    x0: lowest(rect, dx, dy),
    top: lowest(rect, -dy, dx),
    x1: -lowest(rect, -dx, -dy),
    bottom: -lowest(rect, dy, -dx),
  };
}

function lowest({ x0, top, x1, bottom }: Rect, dx: number, dy: number): number {
  return Math.min(x0 * dx, x1 * dx) + Math.min(top * dy, bottom * dy);
}

/** The part of a run whose glyphs have their middles within the rectangle's length. */
export function partWithin(list: GlyphList, run: Run, rect: Rect): Run | undefined {
  const { starts, ends } = list;
  const { x0, x1 } = inPenFrame(rect, run.pen.dx, run.pen.dy);
  const [low, high] = [2 * x0, 2 * x1];
  const isOutside = (index: number): boolean => starts[index] + ends[index] < low || starts[index] + ends[index] > high;
  let { first, end } = run;
  while (first < end && isOutside(first)) first++;
  while (first < end && isOutside(end - 1)) end--;
  return first < end ? runOf(list, first, end) : undefined;
}
