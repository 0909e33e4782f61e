import { IDENTITY, type Matrix, multiply, transformRect } from "../matrix.ts";
import { annotationsOf, type PdfPage } from "../page.ts";
import { Dict } from "../pdfjs/core.ts";
import { asDict, asName, asNumber, asNumbers } from "../values.ts";
import type { DocumentContext } from "./interpreter.ts";
import { typedAppearance } from "./typed-appearance.ts";
import type { Form } from "./xobjects.ts";

/** Those whose appearance reads as part of the page: typed text, stamps and the values of form fields. */
const WITH_TEXT = new Set(["FreeText", "Stamp", "Watermark", "Widget"]);
const HIDDEN = 1 << 1;
const NO_VIEW = 1 << 5;

/** The appearances of a page's visible annotations, as forms placed in the page's own space. */
export function appearancesOf(page: PdfPage, { layers, xobjects }: DocumentContext): Form[] {
  return annotationsOf(page).flatMap((annotation) => {
    if (!WITH_TEXT.has(asName(annotation.get("Subtype")) ?? "")) return [];
    if ((asNumber(annotation.get("F")) ?? 0) & (HIDDEN | NO_VIEW) || layers.hides(annotation.get("OC"))) return [];
    const rect = asNumbers(annotation.getArray("Rect"), 4);
    if (!rect) return [];
    if (!annotation.has("AP")) return typedAppearance(annotation, transformRect(rect, IDENTITY)) ?? [];
    const form = xobjects.get(normalAppearance(annotation))?.form;
    return form?.box ? { ...form, matrix: fitInto(form.box, multiply(form.matrix, IDENTITY), rect) } : [];
  });
}

function normalAppearance(annotation: Dict): unknown {
  const appearances = asDict(annotation.get("AP"));
  const normal = appearances?.get("N");
  return normal instanceof Dict ? normal.getRaw(asName(annotation.get("AS")) ?? "") : appearances?.getRaw("N");
}

/** Scales the transformed box onto the annotation's rectangle. */
function fitInto(box: number[], matrix: Matrix, rect: number[]): Matrix {
  const from = transformRect(box, matrix);
  const to = transformRect(rect, IDENTITY);
  const scaleX = (to.x1 - to.x0) / (from.x1 - from.x0);
  const scaleY = (to.bottom - to.top) / (from.bottom - from.top);
  return multiply(matrix, [scaleX, 0, 0, scaleY, to.x0 - from.x0 * scaleX, to.top - from.top * scaleY]);
}
