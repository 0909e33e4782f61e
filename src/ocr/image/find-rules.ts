import type { Rect } from "../../model/geometry.ts";
import type { Grey } from "../../pixels/grey.ts";

/** In pixels of a prepared scan, whose letters are about 23 high. */
const MIN_LENGTH = 60;
const MIN_LONE_LENGTH = 200;
const MAX_GAP = 1;
const SIDE_DISTANCE = 7;
const MIN_CONTRAST = 50;
/** A rule is many times as long, so looking this far apart misses none. */
const SEARCH_STEP = 12;

/** The feet of a line of serifs also make a long run, but with letters standing on much of it. */
const MIN_THIN_SHARE = 0.85;

interface Stroke {
  start: number;
  end: number;
  firstLine: number;
  lastLine: number;
}

/** The level and plumb lines of an image, as rectangles of no thickness in its pixels. */
export function findRules({ width, height, data }: Grey): Rect[] {
  const level = findStrokes(data, height, width, width, 1).map(({ start, end, firstLine, lastLine }) => {
    const y = (firstLine + lastLine + 1) / 2;
    return { x0: start, top: y, x1: end, bottom: y };
  });
  const plumb = findStrokes(data, width, height, 1, width).map(({ start, end, firstLine, lastLine }) => {
    const x = (firstLine + lastLine + 1) / 2;
    return { x0: x, top: start, x1: x, bottom: end };
  });
  // Large letters have strokes as long as a table's shortest, but those meet no long one.
  const [longLevel, longPlumb] = [level.filter(isLong), plumb.filter(isLong)];
  return [
    ...level.filter((rule) => isLong(rule) || longPlumb.some((other) => meet(rule, other))),
    ...plumb.filter((rule) => isLong(rule) || longLevel.some((other) => meet(rule, other))),
  ];
}

function isLong({ x0, top, x1, bottom }: Rect): boolean {
  return x1 - x0 + bottom - top >= MIN_LONE_LENGTH;
}

function meet(a: Rect, b: Rect): boolean {
  const reach = SIDE_DISTANCE;
  return a.x0 <= b.x1 + reach && b.x0 <= a.x1 + reach && a.top <= b.bottom + reach && b.top <= a.bottom + reach;
}

/** Follows runs of pixels that are darker than both their sides, and joins those that touch in neighbouring lines. */
function findStrokes(data: Uint8Array, lineCount: number, length: number, lineStep: number, step: number): Stroke[] {
  const strokes: Stroke[] = [];
  const side = SIDE_DISTANCE * lineStep;
  const isThin = (i: number): boolean => Math.min(data[i - side], data[i + side]) - data[i] >= MIN_CONTRAST;
  let open: Stroke[] = [];
  for (let line = SIDE_DISTANCE; line < lineCount - SIDE_DISTANCE; line++) {
    open = open.filter((stroke) => stroke.lastLine >= line - 1);
    for (let at = 0, done = 0; at < length; at += SEARCH_STEP) {
      let first = line * lineStep + at * step;
      if (!isThin(first)) continue;
      for (; at > done && isThin(first - step); at--) first -= step;
      const start = at;
      const darkest = data[first] + (Math.min(data[first - side], data[first + side]) - data[first]) / 2;
      let end = at;
      let thinCount = 0;
      for (let i = first; at < length && at - end <= MAX_GAP; at++, i += step) {
        if (isThin(i)) thinCount++;
        if (data[i] <= darkest || isThin(i)) end = at + 1;
      }
      done = at;
      if (end - start < MIN_LENGTH || thinCount < MIN_THIN_SHARE * (end - start)) continue;
      const touched = open.find((stroke) => stroke.start < end && start < stroke.end);
      if (touched)
        Object.assign(touched, {
          start: Math.min(start, touched.start),
          end: Math.max(end, touched.end),
          lastLine: line,
        });
      else open.push(strokes[strokes.push({ start, end, firstLine: line, lastLine: line }) - 1]);
    }
  }
  return strokes;
}
