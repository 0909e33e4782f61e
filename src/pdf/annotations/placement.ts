import { IDENTITY, invert, type Matrix, multiply, transformRect } from "../matrix.ts";
import type { PdfPage } from "../page.ts";
import type { Dict } from "../pdfjs/core.ts";
import { asName, asNumber } from "../values.ts";

/** Bits of an annotation's F entry. */
export const ANNOTATION_FLAGS = { hidden: 1 << 1, print: 1 << 2, noZoom: 1 << 3, noRotate: 1 << 4, noView: 1 << 5 };

export function hasAnnotationFlag(annotation: Dict, flag: keyof typeof ANNOTATION_FLAGS): boolean {
  return ((asNumber(annotation.get("F")) ?? 0) & ANNOTATION_FLAGS[flag]) !== 0;
}

/**
 * A note, and any annotation that says so, stays upright when its page is rotated, hanging from its top left corner.
 * This turns it there, within the page's own space. Undefined for one that needs no turning.
 */
export function uprightTurn(annotation: Dict, corners: number[], page: PdfPage): Matrix | undefined {
  const staysUpright = hasAnnotationFlag(annotation, "noRotate") || asName(annotation.get("Subtype")) === "Text";
  if (!staysUpright || page.geometry.rotation === 0) return undefined;
  const { x0: x, bottom: y } = transformRect(corners, IDENTITY);
  const [a, b, c, d] = page.transform;
  const unit = Math.hypot(a, b);
  const turn = multiply([unit, 0, 0, -unit, 0, 0], invert([a, b, c, d, 0, 0]));
  return multiply(multiply([1, 0, 0, 1, -x, -y], turn), [1, 0, 0, 1, x, y]);
}
