import { PDFCrossRefSection, PDFCrossRefStream, type PDFObject, type PDFRef } from "pdf-lib";
import { QuireError } from "../../../model/problem.ts";
import type { Dict, XRef } from "../../pdfjs/core.ts";
import { fileEndOf } from "../../pdfjs/parse-file.ts";
import { assign, pick } from "../objects.ts";
import { ObjectCopier } from "./object-copier.ts";
import { nextFileId } from "./write-pdf.ts";

/** Adds the changed dictionaries after the file's last byte, which keeps its signatures valid. */
export function appendUpdate(original: Uint8Array, xref: XRef, changed: Set<Dict>): Uint8Array {
  const end = fileEndOf(xref);
  if (!end || [...changed].some((dict) => !dict.objId)) {
    throw new QuireError("MALFORMED", "The PDF is signed, and too irregular to change without voiding the signature.");
  }
  const copier = new ObjectCopier({
    lockedLike: xref.encrypt && xref,
    firstNewNumber: end.objectCount,
  });
  for (const dict of changed) copier.add(dict);

  const { context } = copier;
  const indexRef = end.hasIndexStream ? context.nextRef() : undefined;
  const trailer = copier.inClear(trailerAfter(xref, context.largestObjectNumber + 1, end.lastIndexOffset));
  const index = indexRef ? PDFCrossRefStream.of(trailer, []) : PDFCrossRefSection.createEmpty();
  const chunks = [original, Buffer.from("\n")];
  let offset = original.length + 1 - end.headerOffset;
  const addEntry = (ref: PDFRef): void =>
    index instanceof PDFCrossRefStream ? index.addUncompressedEntry(ref, offset) : index.addEntry(ref, offset);
  for (const [ref, object] of context.enumerateIndirectObjects()) {
    const bytes = serialize(ref, object);
    addEntry(ref);
    chunks.push(bytes);
    offset += bytes.length;
  }
  if (indexRef) addEntry(indexRef);
  chunks.push(indexRef ? serialize(indexRef, index) : Buffer.from(`${index}trailer\n${trailer}\n`));
  return Buffer.concat([...chunks, Buffer.from(`startxref\n${offset}\n%%EOF\n`)]);
}

function trailerAfter(xref: XRef, size: number, lastIndexOffset: number): Dict {
  const trailer = pick(xref.trailer, ["Root", "Info", "Encrypt"]);
  return assign(trailer, { ID: nextFileId(xref), Size: size, Prev: lastIndexOffset });
}

function serialize(ref: PDFRef, object: Pick<PDFObject, "sizeInBytes" | "copyBytesInto">): Buffer {
  const body = new Uint8Array(object.sizeInBytes());
  object.copyBytesInto(body, 0);
  return Buffer.concat([
    Buffer.from(`${ref.objectNumber} ${ref.generationNumber} obj\n`),
    body,
    Buffer.from("\nendobj\n"),
  ]);
}
