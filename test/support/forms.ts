import { readFileSync } from "node:fs";
import { decodePDFRawStream, PDFDocument, PDFHexString, PDFName, PDFRawStream, PDFRef, PDFString } from "pdf-lib";
import type { NewAnnotation } from "../../src/model/annotation.ts";
import type { FormValue } from "../../src/model/form.ts";
import { DEFAULT_READER_SETTINGS as settings } from "../../src/model/settings.ts";
import { PdfDocument } from "../../src/pdf/document.ts";
import { annotatePdf } from "../../src/pdf/edit/annotate-pdf.ts";
import { assemblePdf, type PdfPart } from "../../src/pdf/edit/assemble-pdf.ts";
import { fillForm } from "../../src/pdf/edit/fill-form.ts";
import { readFormFields } from "../../src/pdf/forms/read-form-fields.ts";
import { stream } from "./pdf.ts";

export const fixture = (name: string) => new Uint8Array(readFileSync(`fixtures/${name}`));
export const DEMO = fixture("form.pdf");

export const fieldsOf = (bytes: Uint8Array, password?: string) =>
  Object.fromEntries(
    readFormFields(new PdfDocument(bytes, password, settings.limits)).map((field) => [field.name, field]),
  );

export const valuesOf = (bytes: Uint8Array, password?: string) =>
  Object.fromEntries(Object.values(fieldsOf(bytes, password)).map(({ name, value }) => [name, value]));

export function fill(
  bytes: Uint8Array,
  values: FormValue[] | Record<string, string>,
  { flatten = false, password = undefined as string | undefined, formFonts = [] as string[] } = {},
) {
  const list = Array.isArray(values) ? values : Object.entries(values).map(([name, value]) => ({ name, value }));
  return fillForm({ bytes, type: "pdf", password, settings: { ...settings, formFonts } }, list, flatten);
}

export const assemble = (...parts: (Partial<PdfPart> & { bytes: Uint8Array })[]) =>
  assemblePdf(
    parts.map((part) => ({ rotate: 0, ...part })),
    settings,
  );

export const load = (bytes: Uint8Array) => PDFDocument.load(bytes, { updateMetadata: false });

export async function changed(bytes: Uint8Array, change: (pdf: PDFDocument) => unknown, useObjectStreams = false) {
  const pdf = await load(bytes);
  await change(pdf);
  return pdf.save({ useObjectStreams, updateFieldAppearances: false });
}

/** True when any object of the file, in use or not, holds the text. */
export async function holds(bytes: Uint8Array, text: string) {
  const objects = (await load(bytes)).context
    .enumerateIndirectObjects()
    .map(([, object]) =>
      object instanceof PDFRawStream
        ? Buffer.from(decodePDFRawStream(object).decode()).toString("latin1")
        : `${object}`,
    );
  const spellings = [text, Buffer.from(text).toString("hex"), Buffer.from(text, "utf16le").swap16().toString("hex")];
  return objects.some((object) => spellings.some((spelling) => object.toLowerCase().includes(spelling.toLowerCase())));
}

const SIGNATURE_DIGITS = 8192;
const WIDE = 9_999_999;

/** The demo form with its signature field signed. `sign` turns the covered bytes into a CMS signature. */
export async function signed({
  entries = {},
  useObjectStreams = false,
  sign = (_: Buffer): Buffer => Buffer.of(1),
} = {}) {
  const file = Buffer.from(
    await changed(
      DEMO,
      (pdf) => {
        const signature = pdf.context.obj({
          Type: "Sig",
          Filter: "Adobe.PPKLite",
          SubFilter: "adbe.pkcs7.detached",
          M: PDFString.of("D:20260302090000Z"),
          ByteRange: [0, WIDE, WIDE, WIDE],
          Contents: PDFHexString.of("0".repeat(SIGNATURE_DIGITS)),
          ...entries,
        });
        // pdf-lib keeps objects of a later generation out of its object streams.
        const ref = PDFRef.of(pdf.context.nextRef().objectNumber, 1);
        pdf.context.assign(ref, signature);
        pdf.getForm().getField("signature").acroField.dict.set(PDFName.of("V"), ref);
      },
      useObjectStreams,
    ),
  );
  const start = file.indexOf(`<${"0".repeat(SIGNATURE_DIGITS)}`);
  const end = start + SIGNATURE_DIGITS + 2;
  const placeholder = `${WIDE} ${WIDE} ${WIDE}`;
  file.write(`${start} ${end} ${file.length - end}`.padEnd(placeholder.length), file.indexOf(placeholder));
  file.write(sign(Buffer.concat([file.subarray(0, start), file.subarray(end)])).toString("hex"), start + 1);
  return new Uint8Array(file);
}

export const annotate = (bytes: Uint8Array, annotations: Partial<NewAnnotation>[], password?: string) =>
  annotatePdf(
    { bytes, type: "pdf", password, settings },
    annotations.map((annotation) => ({
      kind: "HIGHLIGHT",
      pageNumber: 1,
      boxes: [{ x0: 50, top: 50, x1: 90, bottom: 62 }],
      ...annotation,
    })),
  );

/** The parts of a page whose file claims to be PDF/A-1. The claim is object 5. */
export const PDF_A_1 = {
  catalog: "/Metadata 5 0 R",
  objects: [stream('<rdf:RDF><rdf:Description pdfaid:part="1" pdfaid:conformance="B"/></rdf:RDF>')],
};
