import { type Retrieval, retrieval } from "./basics.ts";

export type Sides = [x0: number, top: number, x1: number, bottom: number];

function area([x0, top, x1, bottom]: Sides): number {
  return Math.max(0, x1 - x0) * Math.max(0, bottom - top);
}

function shareHalfTheirUnion(a: Sides, b: Sides): boolean {
  const shared = area([Math.max(a[0], b[0]), Math.max(a[1], b[1]), Math.min(a[2], b[2]), Math.min(a[3], b[3])]);
  return shared >= (area(a) + area(b) - shared) / 2;
}

/** Each predicted box can answer for one box of the truth. */
export function boxScores(truth: Sides[], predicted: Sides[]): Retrieval {
  const free = [...predicted];
  for (const box of truth) {
    const match = free.findIndex((other) => shareHalfTheirUnion(box, other));
    if (match >= 0) free.splice(match, 1);
  }
  return retrieval(predicted.length - free.length, truth, predicted);
}
