import type { Outline } from "../../layout/words/outline.ts";
import { CONTROL, LINE, type Path } from "./path.ts";

/** Where a curve is cut into straight pieces, from 0 to 1 along it. */
const CURVE_CUTS = [0.25, 0.5, 0.75];
/** In points. The ends of a path that closes itself differ by rounding, in any direction. */
const MIN_EDGE = 0.05;

/** The polygon that a path of one piece fills. */
export function filledOutline({ xs, ys, steps, count }: Path): Outline {
  const outline = [xs[0], ys[0]];
  function add(x: number, y: number): void {
    const isApart = (at: number): boolean => Math.abs(x - outline[at]) + Math.abs(y - outline[at + 1]) >= MIN_EDGE;
    if (isApart(0) && isApart(outline.length - 2)) outline.push(x, y);
  }
  for (let index = 1; index < count; index++) {
    if (steps[index] === CONTROL) continue;
    // A curve with one control point is taken for its chord.
    if (index >= 3 && steps[index - 1] === CONTROL && steps[index - 2] === CONTROL)
      for (const t of CURVE_CUTS) add(onCurve(xs, index - 3, t), onCurve(ys, index - 3, t));
    add(xs[index], ys[index]);
  }
  return outline;
}

function onCurve(values: Float64Array, first: number, t: number): number {
  const u = 1 - t;
  return (
    u * u * (u * values[first] + 3 * t * values[first + 1]) +
    t * t * (3 * u * values[first + 2] + t * values[first + 3])
  );
}

/** The band that each straight stretch of a stroked path paints, without its caps and joins. */
export function strokedOutlines({ xs, ys, steps, count }: Path, width: number): Outline[] {
  const bands: Outline[] = [];
  for (let index = 1; index < count; index++) {
    const [x0, y0, x1, y1] = [xs[index - 1], ys[index - 1], xs[index], ys[index]];
    const length = Math.hypot(x1 - x0, y1 - y0);
    if (steps[index] !== LINE || length < MIN_EDGE) continue;
    const [dx, dy] = [((y1 - y0) * width) / (2 * length), ((x0 - x1) * width) / (2 * length)];
    bands.push([x0 + dx, y0 + dy, x1 + dx, y1 + dy, x1 - dx, y1 - dy, x0 - dx, y0 - dy]);
  }
  return bands;
}
