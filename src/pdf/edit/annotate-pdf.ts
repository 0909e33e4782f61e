import type { NewAnnotation } from "../../model/annotation.ts";
import type { Word } from "../../model/page-content.ts";
import { QuireError } from "../../model/problem.ts";
import type { ReaderInput } from "../../model/reader.ts";
import { extractContent } from "../content/extract-content.ts";
import { PdfDocument } from "../document.ts";
import { findFields } from "../forms/field-tree.ts";
import { allowsAnnotations, isSigned } from "../forms/signatures.ts";
import type { Dict } from "../pdfjs/core.ts";
import { asArray } from "../values.ts";
import { buildAnnotation } from "./annotate/build-annotation.ts";
import { type CheckedAnnotation, checkAnnotations } from "./annotate/check-annotations.ts";
import { editPdf, refuseDynamicXfa } from "./edit-pdf.ts";
import { pdfAPartOf } from "./pdf-a.ts";
import { requirePermission } from "./protection.ts";
import { appendUpdate } from "./write/append-update.ts";
import { rewritePdf } from "./write/rewrite-pdf.ts";

/** Gives a copy with the annotations added, encrypted as the original is and with its signatures still valid. */
export function annotatePdf(input: ReaderInput, annotations: NewAnnotation[]): Promise<Uint8Array> {
  return editPdf(async () => {
    const document = new PdfDocument(input.bytes, input.password, input.settings.limits);
    const byPage = document.read("A page", () => checkAnnotations(annotations, document));
    // Reading may repair the file, which replaces its objects, so all of it comes before the first change.
    const words = new Map([...byPage].map(([number, onPage]) => [number, wordsFor(onPage, number, document)]));
    const fields = document.read("The form", () => findFields(document));
    requirePermission(document.xref, input.password, "annotating it");
    refuseDynamicXfa(document);
    if (!allowsAnnotations(fields)) {
      throw new QuireError("FORBIDDEN", "The PDF is signed, and its signature allows no annotations.");
    }

    const setting = { now: new Date(), canBlend: pdfAPartOf(document) !== 1 };
    const changed = new Set<Dict>();
    for (const [number, onPage] of byPage) {
      const page = document.page(number);
      const added = onPage.map((each) => buildAnnotation(each, { ...setting, page, words: words.get(number) ?? [] }));
      page.dict.set("Annots", [...asArray(page.dict.get("Annots")), ...added]);
      changed.add(page.dict);
    }
    return fields.some(isSigned) ? appendUpdate(input.bytes, document.xref, changed) : rewritePdf(document);
  });
}

/** They tell which way the marked text runs. A page whose text cannot be read can be annotated all the same. */
function wordsFor(annotations: CheckedAnnotation[], pageNumber: number, document: PdfDocument): Word[] {
  if (annotations.every(({ kind }) => kind === "NOTE")) return [];
  try {
    return document.read(`Page ${pageNumber}`, () => extractContent(document, pageNumber).words);
  } catch {
    return [];
  }
}
