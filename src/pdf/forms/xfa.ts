import { QuireError } from "../../model/problem.ts";
import type { PdfDocument } from "../document.ts";
import { acroFormOf, findFields } from "./field-tree.ts";

/** Acrobat lays out such a form from its XML, and ignores its pages. */
export function isDynamicXfa(document: PdfDocument): boolean {
  return document.catalog.get("NeedsRendering") === true && acroFormOf(document)?.has("XFA") === true;
}

/** Pages with fields to fill are a copy of the form, which other viewers show. The rest only say "Please wait". */
export function refuseStandInPages(document: PdfDocument): void {
  if (!isDynamicXfa(document) || findFields(document).some(({ type }) => type !== "SIGNATURE")) return;
  throw new QuireError(
    "UNSUPPORTED_FORMAT",
    "The PDF is a dynamic XFA form, whose pages are only a stand-in: print it to a PDF from Adobe Reader, and read that.",
  );
}
