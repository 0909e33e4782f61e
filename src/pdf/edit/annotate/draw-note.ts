import { boundsOf } from "../../../model/geometry.ts";
import { invert, transformRect } from "../../matrix.ts";
import type { PdfPage } from "../../page.ts";
import { op } from "../objects.ts";
import type { CheckedAnnotation } from "./check-annotations.ts";
import type { Drawn } from "./drawn.ts";

/** In points. */
const [MIN_ICON, MAX_ICON] = [10, 24];

/** A speech bubble with two lines of writing, in a square of one point. */
const BUBBLE = `0.25 G 0.05 w 1 j 0.04 0.96 m 0.96 0.96 l 0.96 0.28 l 0.48 0.28 l 0.24 0.04 l 0.24 0.28 l 0.04 0.28 l b
0.22 0.74 m 0.78 0.74 l 0.22 0.52 m 0.62 0.52 l S`;

/** An icon in the top left corner of the boxes. A note stays upright on a rotated page, so only that corner is turned. */
export function drawNote({ boxes, color }: CheckedAnnotation, { transform, geometry }: PdfPage): Drawn {
  const bounds = boundsOf(boxes);
  const icon = Math.max(MIN_ICON, Math.min(MAX_ICON, bounds.x1 - bounds.x0, bounds.bottom - bounds.top));
  const [left, top] = [Math.min(bounds.x0, geometry.width - icon), Math.min(bounds.top, geometry.height - icon)];
  const { x0: x, top: y } = transformRect([left, top, left, top], invert(transform));
  const unit = Math.hypot(transform[0], transform[1]);
  const [width, height, side] = [bounds.x1 - left, bounds.bottom - top, icon].map(
    (size) => Math.max(size, icon) / unit,
  );
  return {
    rect: [x, y - height, x + width, y],
    content: drawBubble(op("rg", ...color), x, y - side, side),
  };
}

/** `fill` is the instruction that sets its colour. */
export function drawBubble(fill: string, x: number, y: number, side: number): string {
  return [fill, op("cm", side, 0, 0, side, x, y), BUBBLE].join("\n");
}
