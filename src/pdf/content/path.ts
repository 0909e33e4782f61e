import { doubled } from "../../layout/words/glyph-list.ts";
import type { Rect } from "../../model/geometry.ts";
import type { Matrix } from "../matrix.ts";

export const MOVE = 0;
export const LINE = 1;
export const CURVE = 2;
/** A point that bends a curve, and is not on it. */
export const CONTROL = 3;

const INITIAL_CAPACITY = 8192;
const SAME_POINT = 0.05;

/** The path under construction, as points on the displayed page, each with the way that it is reached. */
export class Path {
  count = 0;
  xs: Float64Array = new Float64Array(INITIAL_CAPACITY);
  ys: Float64Array = new Float64Array(INITIAL_CAPACITY);
  steps: Float64Array = new Float64Array(INITIAL_CAPACITY);
  #subpathStart = 0;

  add(step: number, x: number, y: number, matrix: Matrix): void {
    if (step === MOVE || this.count === 0) this.#subpathStart = this.count;
    this.#push(step, matrix[0] * x + matrix[2] * y + matrix[4], matrix[1] * x + matrix[3] * y + matrix[5]);
  }

  addRectangle(x: number, y: number, width: number, height: number, matrix: Matrix): void {
    this.add(MOVE, x, y, matrix);
    this.add(LINE, x + width, y, matrix);
    this.add(LINE, x + width, y + height, matrix);
    this.add(LINE, x, y + height, matrix);
    this.close();
  }

  close(): void {
    if (this.count > 0) this.#push(LINE, this.xs[this.#subpathStart], this.ys[this.#subpathStart]);
  }

  /** Keeps the columns for the next page, unless an unusual one has grown them. */
  recycled(): Path {
    this.count = 0;
    return this.xs.length === INITIAL_CAPACITY ? this : new Path();
  }

  subpathEnd(start: number): number {
    let end = start + 1;
    while (end < this.count && this.steps[end] !== MOVE) end++;
    return end;
  }

  bounds(start: number, end: number): Rect {
    const { xs, ys } = this;
    let x0 = xs[start];
    let x1 = x0;
    let top = ys[start];
    let bottom = top;
    for (let index = start + 1; index < end; index++) {
      if (xs[index] < x0) x0 = xs[index];
      if (xs[index] > x1) x1 = xs[index];
      if (ys[index] < top) top = ys[index];
      if (ys[index] > bottom) bottom = ys[index];
    }
    return { x0, top, x1, bottom };
  }

  /** Whether the points are the four corners of an upright rectangle, in turn. */
  isRectangle(start: number, end: number): boolean {
    const { xs, ys, steps } = this;
    if (end - start < 4 || end - start > 6) return false;
    for (let index = start + 1; index < end; index++) if (steps[index] !== LINE) return false;
    const same = (values: Float64Array, a: number, b: number): boolean =>
      Math.abs(values[start + a] - values[start + b]) < SAME_POINT;
    if (end - start > 4 && !(same(xs, 0, 4) && same(ys, 0, 4))) return false;
    const [u, v] = same(ys, 0, 1) ? [ys, xs] : [xs, ys];
    return same(u, 0, 1) && same(v, 1, 2) && same(u, 2, 3) && same(v, 3, 0);
  }

  #push(step: number, x: number, y: number): void {
    if (this.count === this.xs.length) {
      this.xs = doubled(this.xs);
      this.ys = doubled(this.ys);
      this.steps = doubled(this.steps);
    }
    this.xs[this.count] = x;
    this.ys[this.count] = y;
    this.steps[this.count++] = step;
  }
}
