import { hasAnnotationFlag } from "../annotations/placement.ts";
import type { PdfDocument } from "../document.ts";
import { acroFormOf, isWidget } from "../forms/field-tree.ts";
import { IDENTITY, type Matrix, transformRect } from "../matrix.ts";
import { annotationsOf, type PdfPage, resourcesOf } from "../page.ts";
import { BaseStream, type Dict, type XRef } from "../pdfjs/core.ts";
import { asDict, asList, asName, asNumbers } from "../values.ts";
import { assign, freeName, indirect, NewStream, name, newDict, op } from "./objects.ts";

/** Paints every widget's appearance into its page and removes the form. */
export function flattenForm(document: PdfDocument): void {
  const formResources = indirect(asDict(acroFormOf(document)?.get("DR")) ?? newDict({}));
  for (let number = 1; number <= document.pageTree.count; number++) {
    flattenPage(document.page(number), document.xref, formResources);
  }
  document.catalog.delete("AcroForm");
}

function flattenPage(page: PdfPage, xref: XRef, formResources: Dict): void {
  const annotations = annotationsOf(page);
  if (!annotations.some(isWidget)) return;
  const resources = resourcesOf(page, xref).clone();
  const xObjects = asDict(resources.get("XObject"))?.clone() ?? newDict({});
  const instructions = annotations.filter(isWidget).flatMap((widget, index) => {
    const appearance = shownAppearance(widget);
    const placement = appearance && placementOf(appearance.dict, widget);
    if (!appearance || !placement) return [];
    assign(appearance.dict, {
      Subtype: name("Form"),
      Resources: appearance.dict.get("Resources") ?? formResources,
      OC: widget.get("OC") ?? appearance.dict.get("OC"),
    });
    const key = freeName(`Field${index}`, xObjects);
    xObjects.set(key, appearance);
    return `q ${op("cm", ...placement)} /${key} Do Q`;
  });
  const contents = asList(page.dict.getArray("Contents"));
  assign(page.dict, {
    Annots: annotations.filter((annotation) => !isWidget(annotation)),
    Resources: assign(resources, { XObject: xObjects }),
    Contents: [new NewStream("q\n"), ...contents, new NewStream(`\nQ\n${instructions.join("\n")}`)],
  });
}

function shownAppearance(widget: Dict): { dict: Dict } | undefined {
  if (hasAnnotationFlag(widget, "hidden") || hasAnnotationFlag(widget, "noView")) return undefined;
  const normal = asDict(widget.get("AP"))?.get("N");
  const shown = asDict(normal)?.get(asName(widget.get("AS")) ?? "") ?? normal;
  return shown instanceof BaseStream || shown instanceof NewStream ? shown : undefined;
}

/** Maps the appearance's box, after its own matrix, onto the widget's rectangle. */
function placementOf(appearance: Dict, widget: Dict): Matrix | undefined {
  const box = asNumbers(appearance.getArray("BBox"), 4);
  const rect = asNumbers(widget.getArray("Rect"), 4);
  if (!box || !rect) return undefined;
  const from = transformRect(box, (asNumbers(appearance.getArray("Matrix"), 6) as Matrix | undefined) ?? IDENTITY);
  const to = transformRect(rect, IDENTITY);
  const scaleX = (to.x1 - to.x0) / (from.x1 - from.x0);
  const scaleY = (to.bottom - to.top) / (from.bottom - from.top);
  if (!Number.isFinite(scaleX * scaleY) || scaleX * scaleY === 0) return undefined;
  return [scaleX, 0, 0, scaleY, to.x0 - from.x0 * scaleX, to.top - from.top * scaleY];
}
