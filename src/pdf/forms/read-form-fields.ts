import type { FormField } from "../../model/form.ts";
import type { Box } from "../../model/geometry.ts";
import { hasAnnotationFlag } from "../annotations/placement.ts";
import type { PdfDocument } from "../document.ts";
import { transformRect } from "../matrix.ts";
import { asNumbers, asText } from "../values.ts";
import { type Field, fieldEntry, findFields, hasFlag, type Widget } from "./field-tree.ts";
import { maxLengthOf, OFF, optionsOf, valuesOf } from "./field-values.ts";
import { isSigned, signatureLock } from "./signatures.ts";
import { refuseStandInPages } from "./xfa.ts";

export function readFormFields(document: PdfDocument): FormField[] {
  refuseStandInPages(document);
  const fields = findFields(document);
  const isLocked = signatureLock(fields);
  return fields.map((field) => describeField(field, isLocked(field.name)));
}

function describeField(field: Field, isLocked: boolean): FormField {
  const { name, type, main } = field;
  const values = isSigned(field) ? ["Signed"] : valuesOf(field);
  return {
    name,
    label: asText(fieldEntry(main, "TU")) || null,
    type,
    value: values[0] ?? "",
    values,
    checked: type === "CHECKBOX" ? values[0] !== OFF : null,
    options: optionsOf(field),
    readOnly: isLocked || hasFlag(main, "readOnly"),
    required: hasFlag(main, "required"),
    multiline: type === "TEXT" && hasFlag(main, "multiline"),
    multiSelect: type === "LIST" && hasFlag(main, "multiSelect"),
    editable: type === "DROPDOWN" && hasFlag(main, "editable"),
    password: type === "TEXT" && hasFlag(main, "password"),
    hidden: field.widgets.every(({ dict }) => hasAnnotationFlag(dict, "hidden") || hasAnnotationFlag(dict, "noView")),
    maxLength: maxLengthOf(field) ?? null,
    boxes: field.widgets.flatMap(boxOf),
  };
}

function boxOf({ dict, page }: Widget): Box | [] {
  const corners = asNumbers(dict.getArray("Rect"), 4);
  return page && corners ? { pageNumber: page.number, ...transformRect(corners, page.transform) } : [];
}
