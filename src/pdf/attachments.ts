import { enforceLimit } from "../model/limits.ts";
import { QuireError } from "../model/problem.ts";
import type { Member } from "../model/reader.ts";
import type { PdfDocument } from "./document.ts";
import { annotationsOf } from "./page.ts";
import type { Dict, Stream } from "./pdfjs/core.ts";
import { treeEntries } from "./tree-entries.ts";
import { asDict, asName, asNumber, asStream, asText, bytesOf, decodedBytes, unlessDamaged } from "./values.ts";

/** The file specifications of the embedded files, then those pinned to pages. */
export function findAttachments(document: PdfDocument): Dict[] {
  const { xref, catalog, pageTree, limits } = document;
  const embedded = treeEntries(asDict(catalog.get("Names"))?.get("EmbeddedFiles"), "Names");
  const files = new Set([...embedded.values()].map((entry) => xref.fetchIfRef(entry)));
  for (let pageNumber = 1; pageNumber <= pageTree.count; pageNumber++) {
    for (const annotation of annotationsOf(document.page(pageNumber))) {
      if (asName(annotation.get("Subtype")) === "FileAttachment") files.add(annotation.get("FS"));
    }
  }
  enforceLimit(limits, "maxArchiveMembers", files.size, "The number of embedded files");
  return [...files].flatMap((entry) => asDict(entry) ?? []).filter((file) => file.has("EF"));
}

export function describeAttachment(file: Dict, index: number): Member {
  const stream = streamOf(file);
  const stated = asNumber(asDict(stream?.dict.get("Params"))?.get("Size"));
  return {
    path: asText(file.get("UF")) || asText(file.get("F")) || `attachment-${index + 1}`,
    size: stated ?? (stream ? (unlessDamaged(() => bytesOf(stream).length) ?? 0) : 0),
  };
}

export function readAttachment(file: Dict | undefined): Uint8Array {
  if (!file) throw new QuireError("NOT_FOUND", "The PDF has no such embedded file.");
  return decodedBytes(streamOf(file)).slice();
}

function streamOf(file: Dict): Stream | undefined {
  return asStream(asDict(file.get("EF"))?.get("UF", "F"));
}
