import type { PdfDocument } from "../document.ts";
import { readMetadata } from "../metadata.ts";

/** Which part of PDF/A the file claims to follow, if any. */
export function pdfAPartOf(document: PdfDocument): number | undefined {
  return Number(readMetadata(document).entries.find(({ key }) => key === "pdfaid:part")?.value) || undefined;
}
