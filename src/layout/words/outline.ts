import type { Rect } from "../../model/geometry.ts";

/** A polygon's corners, as x and y in turn. */
export type Outline = number[];

/**
 * Whether a box, less `slack` all round, is inside a polygon. It must be on the inner side of every edge, which is
 * exact for a convex one and errs towards no for the rest.
 */
export function encloses(outline: Outline, box: Rect, slack: number): boolean {
  const [x, y] = [(box.x0 + box.x1) / 2, (box.top + box.bottom) / 2];
  const [halfWidth, halfHeight] = [Math.max(0, x - box.x0 - slack), Math.max(0, y - box.top - slack)];
  let side = 0;
  let crossings = 0;
  for (let to = 0, from = outline.length - 2; to < outline.length; from = to, to += 2) {
    const [dx, dy] = [outline[to] - outline[from], outline[to + 1] - outline[from + 1]];
    if (dx === 0 && dy === 0) continue;
    const offset = dx * (y - outline[from + 1]) - dy * (x - outline[from]);
    if (offset * side < 0 || Math.abs(offset) <= Math.abs(dx) * halfHeight + Math.abs(dy) * halfWidth) return false;
    side = offset;
    if (outline[from + 1] < y !== outline[to + 1] < y) crossings++;
  }
  // One that goes round twice, as a star does, may leave its middle unfilled.
  return crossings === 2;
}
