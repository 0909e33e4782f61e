import type { Rect } from "../../model/geometry.ts";
import type { Dict } from "../pdfjs/core.ts";
import { asArray, asName, asNumbers } from "../values.ts";
import { FILL_OPERATORS } from "./color.ts";
import type { Form } from "./xobjects.ts";

/** Each fills the unit square. */
const SHAPES: Partial<Record<string, string>> = {
  Square: "0 0 1 1 re",
  Circle: "0 .5 m 0 .776 .224 1 .5 1 c .776 1 1 .776 1 .5 c 1 .224 .776 0 .5 0 c .224 0 0 .224 0 .5 c",
};

/** For a rectangle or ellipse that leaves it to the viewer to fill it. `rect` is in the PDF's own space. */
export function filledAppearance(annotation: Dict, rect: Rect): Form | undefined {
  const shape = SHAPES[asName(annotation.get("Subtype")) ?? ""];
  const color = asArray(annotation.getArray("IC")).map(Number);
  const operator = FILL_OPERATORS[color.length];
  if (!shape || !operator) return undefined;
  const [left, upper, right, lower] = asNumbers(annotation.getArray("RD"), 4) ?? [0, 0, 0, 0];
  const [width, height] = [rect.x1 - rect.x0 - left - right, rect.bottom - rect.top - upper - lower];
  return {
    bytes: new TextEncoder().encode(`${color.map((part) => part.toFixed(3)).join(" ")} ${operator} ${shape} f`),
    matrix: [width, 0, 0, height, rect.x0 + left, rect.top + lower],
    box: undefined,
    resources: undefined,
    isGroup: false,
  };
}
