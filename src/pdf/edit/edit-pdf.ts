import { messageOf, QuireError } from "../../model/problem.ts";
import type { PdfDocument } from "../document.ts";
import { isDynamicXfa } from "../forms/xfa.ts";
import { clearGlobalCaches } from "../pdfjs/core.ts";

/** An edit reads objects that opening a PDF does not, so damage can first show here. */
export async function editPdf<Result>(edit: () => Promise<Result>): Promise<Result> {
  try {
    return await edit();
  } catch (error) {
    if (error instanceof QuireError) throw error;
    throw new QuireError("MALFORMED", `The PDF is too damaged to edit: ${messageOf(error)}`, { cause: error });
  } finally {
    clearGlobalCaches();
  }
}

/** Its pages are only a placeholder for what Acrobat lays out from XML. */
export function refuseDynamicXfa(document: PdfDocument): void {
  if (isDynamicXfa(document)) {
    throw new QuireError("UNSUPPORTED_FORMAT", "The PDF is a dynamic XFA form, which cannot be edited.");
  }
}
