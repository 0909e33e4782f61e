import type { PageGeometry, Rect } from "./geometry.ts";
import { QuireError } from "./problem.ts";

/**
 * Checks a caller's box, and cuts it to the page, past whose edge a drag with the mouse often reaches.
 * `subject` starts the message of a refusal.
 */
export function cutToPage(box: Rect, { width, height }: PageGeometry, subject = "The box"): Rect {
  if (!(box.x0 < box.x1 && box.top < box.bottom)) {
    throw new QuireError("BAD_INPUT", `${subject} is empty or inverted: it needs x0 < x1 and top < bottom.`);
  }
  const [x0, x1] = [Math.max(box.x0, 0), Math.min(box.x1, width)];
  const [top, bottom] = [Math.max(box.top, 0), Math.min(box.bottom, height)];
  if (x0 < x1 && top < bottom) return { x0, top, x1, bottom };
  const size = [width, height].map((side) => Number(side.toFixed(2))).join(" by ");
  throw new QuireError("BAD_INPUT", `${subject} is off the page, which is ${size} points.`);
}
