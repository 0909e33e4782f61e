import type { FormValue } from "../../model/form.ts";
import { QuireError } from "../../model/problem.ts";
import type { ReaderInput } from "../../model/reader.ts";
import { PdfDocument } from "../document.ts";
import { acroFormOf, type Field, findFields, isWidget } from "../forms/field-tree.ts";
import { isSigned, signatureLock } from "../forms/signatures.ts";
import type { Dict } from "../pdfjs/core.ts";
import { drawField, leavesDrawingToViewer, settleAppearances } from "./appearance/draw-field.ts";
import { FormFonts } from "./appearance/form-fonts.ts";
import { editPdf, refuseDynamicXfa } from "./edit-pdf.ts";
import { flattenForm } from "./flatten-form.ts";
import { pdfAPartOf } from "./pdf-a.ts";
import { requirePermission } from "./protection.ts";
import { setValue } from "./set-value.ts";
import { appendUpdate } from "./write/append-update.ts";
import { rewritePdf } from "./write/rewrite-pdf.ts";

/** Gives a filled copy, encrypted as the original is and with its signatures still valid. */
export function fillForm(input: ReaderInput, values: FormValue[], flatten: boolean): Promise<Uint8Array> {
  return editPdf(async () => {
    const document = new PdfDocument(input.bytes, input.password, input.settings.limits);
    const acroForm = acroFormOf(document);
    const fields = findFields(document);
    requireFillable(document, input.password, fields, flatten);

    const fonts = new FormFonts(input.settings.formFonts, { mustEmbed: pdfAPartOf(document) !== undefined });
    const filled = setValues(fields, values);
    for (const field of filled) drawField(field, acroForm, fonts);
    const mustSettle = flatten || (!fonts.isAllAscii && leavesDrawingToViewer(acroForm));
    const untouched = fields.filter((field) => !filled.has(field));
    const settled = mustSettle ? settleAppearances(untouched, acroForm, fonts, flatten) : [];
    fonts.embed();

    if (!fields.some(isSigned)) return rewrite(document, flatten);
    const changed = new Set([...filled, ...settled].flatMap(dictsOf));
    if (mustSettle) changed.add(acroForm?.objId ? acroForm : document.catalog);
    return changed.size > 0 ? appendUpdate(input.bytes, document.xref, changed) : input.bytes;
  });
}

function requireFillable(document: PdfDocument, password: string | undefined, fields: Field[], flatten: boolean): void {
  requirePermission(document.xref, password, "filling its form");
  if (flatten) requirePermission(document.xref, password, "flattening its form");
  refuseDynamicXfa(document);
  if (fields.some(isSigned) && (flatten || acroFormOf(document)?.has("XFA"))) {
    const edit = flatten ? "flattening it" : "filling its XFA form";
    throw new QuireError("FORBIDDEN", `The PDF is signed, and ${edit} would void the signature.`);
  }
}

function setValues(fields: Field[], values: FormValue[]): Set<Field> {
  const byName = new Map(fields.map((field) => [field.name, field]));
  const isLocked = signatureLock(fields);
  const filled = new Set<Field>();
  for (const value of values) {
    const field = byName.get(value.name);
    if (!field) throw new QuireError("BAD_INPUT", `The PDF has no form field named "${value.name}".`);
    if (filled.has(field)) throw new QuireError("BAD_INPUT", `Field "${field.name}" is given twice.`);
    if (isLocked(field.name)) {
      throw new QuireError("BAD_INPUT", `Field "${field.name}" is read-only: a signature has locked it.`);
    }
    setValue(field, value);
    filled.add(field);
  }
  return filled;
}

function dictsOf(field: Field): Dict[] {
  return field.widgets.flatMap(({ dict, owner }) => [dict, owner]);
}

/** Unlike an appended update, a rewrite leaves no replaced value behind in the file. */
function rewrite(document: PdfDocument, flatten: boolean): Promise<Uint8Array> {
  // Acrobat would show an XFA twin's old values in place of ours.
  acroFormOf(document)?.delete("XFA");
  if (flatten) flattenForm(document);
  return rewritePdf(document, (dict) => (flatten && isWidget(dict) ? null : dict));
}
