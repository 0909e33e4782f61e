import type { PdfDocument } from "../../document.ts";
import { asDict } from "../../values.ts";
import { pdfAPartOf } from "../pdf-a.ts";
import type { CopyOptions } from "./object-copier.ts";
import { writePdf } from "./write-pdf.ts";

/** What an edit adds needs no more, and PDF/A-1 allows no more. */
const LEAST_VERSION = 1.4;
const FIRST_WITH_OBJECT_STREAMS = 1.5;

/** Writes a changed document afresh, in its own version and with its own encryption. */
export function rewritePdf(document: PdfDocument, replace?: CopyOptions["replace"]): Promise<Uint8Array> {
  const { catalog, xref } = document;
  // Acrobat would warn that its usage rights no longer match.
  catalog.delete("Perms");
  const version = Math.max(LEAST_VERSION, document.version);
  return writePdf(catalog, asDict(xref.trailer.get("Info")), {
    version,
    packsObjects: version >= FIRST_WITH_OBJECT_STREAMS && pdfAPartOf(document) !== 1,
    lockedLike: xref.encrypt && xref,
    replace,
  });
}
