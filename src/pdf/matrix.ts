import type { Rect } from "../model/geometry.ts";

/** As PDF writes it: x' = ax + cy + e, y' = bx + dy + f. */
export type Matrix = readonly [a: number, b: number, c: number, d: number, e: number, f: number];

export const IDENTITY: Matrix = [1, 0, 0, 1, 0, 0];

/** The transform that applies `first`, then `second`. */
export function multiply(first: ArrayLike<number>, second: Matrix): Matrix {
  return [
    first[0] * second[0] + first[1] * second[2],
    first[0] * second[1] + first[1] * second[3],
    first[2] * second[0] + first[3] * second[2],
    first[2] * second[1] + first[3] * second[3],
    first[4] * second[0] + first[5] * second[2] + second[4],
    first[4] * second[1] + first[5] * second[3] + second[5],
  ];
}

/** Whether it keeps a rectangle's sides level and plumb. */
export function isUpright([a, b, c, d]: Matrix): boolean {
  return (b === 0 && c === 0) || (a === 0 && d === 0);
}

export function invert([a, b, c, d, e, f]: Matrix): Matrix {
  const scale = 1 / (a * d - b * c);
  return [d * scale, -b * scale, -c * scale, a * scale, (c * f - d * e) * scale, (b * e - a * f) * scale];
}

/** The bounds of a PDF rectangle, given as two opposite corners, after a transform. */
export function transformRect(corners: readonly number[], matrix: Matrix): Rect {
  const ax0 = matrix[0] * corners[0];
  const ax1 = matrix[0] * corners[2];
  const bx0 = matrix[1] * corners[0];
  const bx1 = matrix[1] * corners[2];
  const cy0 = matrix[2] * corners[1];
  const cy1 = matrix[2] * corners[3];
  const dy0 = matrix[3] * corners[1];
  const dy1 = matrix[3] * corners[3];
  return {
    x0: Math.min(ax0, ax1) + Math.min(cy0, cy1) + matrix[4],
    top: Math.min(bx0, bx1) + Math.min(dy0, dy1) + matrix[5],
    x1: Math.max(ax0, ax1) + Math.max(cy0, cy1) + matrix[4],
    bottom: Math.max(bx0, bx1) + Math.max(dy0, dy1) + matrix[5],
  };
}
