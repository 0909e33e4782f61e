import { type Checkbox, EMPTY, TICKED } from "../../layout/words/checkboxes.ts";
import type { DecoratedArea } from "../../layout/words/decorations.ts";
import { hasAnnotationFlag } from "../annotations/placement.ts";
import { areasOf, urlOf } from "../link-target.ts";
import { IDENTITY, type Matrix, multiply, transformRect } from "../matrix.ts";
import { annotationsOf, inherited, lineageOf, type PdfPage } from "../page.ts";
import { Dict } from "../pdfjs/core.ts";
import { asDict, asName, asNumber, asNumbers } from "../values.ts";
import { filledAppearance } from "./filled-appearance.ts";
import type { DocumentContext } from "./interpreter.ts";
import { typedAppearance } from "./typed-appearance.ts";
import type { Form } from "./xobjects.ts";

/** Those whose appearance reads as part of the page: typed text, stamps and the values of form fields. */
const WITH_TEXT = new Set(["FreeText", "Stamp", "Watermark", "Widget"]);
const SHAPES = new Set(["Square", "Circle", "Polygon", "PolyLine", "Ink"]);
const PUSH_BUTTON = 1 << 16;

/** What a page's visible annotations add to its text. Forms are placed in the page's own space. */
interface Overlay {
  appearances: Form[];
  /** Shapes that may blot text out. */
  covers: Form[];
  areas: DecoratedArea[];
  fields: Checkbox[];
}

export function overlayOf(page: PdfPage, catalog: Dict, context: DocumentContext): Overlay {
  const overlay: Overlay = { appearances: [], covers: [], areas: [], fields: [] };
  for (const annotation of annotationsOf(page)) {
    const subtype = asName(annotation.get("Subtype")) ?? "";
    if (
      hasAnnotationFlag(annotation, "hidden") ||
      hasAnnotationFlag(annotation, "noView") ||
      context.layers.hides(annotation.get("OC"))
    )
      continue;
    const url = subtype === "Link" ? urlOf(annotation, catalog) : null;
    const box = subtype === "Widget" ? checkboxText(annotation) : undefined;
    if (url || subtype === "StrikeOut") {
      const decoration = url ? { url } : { struck: true };
      for (const area of areasOf(annotation, page)) overlay.areas.push({ ...area, decoration });
    } else if (box) overlay.fields.push(...areasOf(annotation, page).map((area) => ({ ...area, text: box })));
    else if (WITH_TEXT.has(subtype)) overlay.appearances.push(...appearanceOf(annotation, context));
    else if (SHAPES.has(subtype) && isOpaque(annotation)) overlay.covers.push(...appearanceOf(annotation, context));
  }
  return overlay;
}

function isOpaque(annotation: Dict): boolean {
  const opacity = asNumber(annotation.get("ca")) ?? asNumber(annotation.get("CA")) ?? 1;
  return opacity === 1 && (asName(annotation.get("BM")) ?? "Normal") === "Normal";
}

/** For a check box or a radio button. */
function checkboxText(widget: Dict): string | undefined {
  const lineage = lineageOf(widget);
  if (asName(inherited(lineage, "FT")) !== "Btn" || (asNumber(inherited(lineage, "Ff")) ?? 0) & PUSH_BUTTON)
    return undefined;
  const state = asName(widget.get("AS") ?? inherited(lineage, "V")) ?? "Off";
  const drawn = asDict(widget.get("AP"))?.get("N");
  return state === "Off" || (drawn instanceof Dict && !drawn.has(state)) ? EMPTY : TICKED;
}

function appearanceOf(annotation: Dict, { xobjects }: DocumentContext): Form[] {
  const rect = asNumbers(annotation.getArray("Rect"), 4);
  if (!rect) return [];
  if (!annotation.has("AP")) {
    const bounds = transformRect(rect, IDENTITY);
    const implied = filledAppearance(annotation, bounds) ?? typedAppearance(annotation, bounds);
    return implied ? [implied] : [];
  }
  const form = xobjects.get(normalAppearance(annotation))?.form;
  return form?.box ? [{ ...form, matrix: fitInto(form.box, multiply(form.matrix, IDENTITY), rect) }] : [];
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
