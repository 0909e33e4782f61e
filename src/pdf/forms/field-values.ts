import { isUtf8 } from "node:buffer";
import type { FormOption } from "../../model/form.ts";
import { type Dict, stringToPDFString } from "../pdfjs/core.ts";
import { asArray, asDict, asList, asLongText, asName, asNumber } from "../values.ts";
import { type Field, fieldEntry, type Widget } from "./field-tree.ts";

export const OFF = "Off";
const USUAL_ON_STATE = "Yes";
/** Writers put the largest number that they have for "no limit". */
const LONGEST_STATED_LENGTH = 2 ** 31 - 1;

/** One box of a checkbox or radio field. */
interface Toggle {
  widget: Widget;
  /** The name of its appearance when on, in the file's bytes. */
  state: string;
  value: string;
}

export function isToggle(field: Field): boolean {
  return field.type === "CHECKBOX" || field.type === "RADIO";
}

/** Empty when the field is unset, except that a checkbox or radio is then `Off`. */
export function valuesOf(field: Field): string[] {
  if (isToggle(field)) return [selectedToggle(field)?.value ?? OFF];
  return asList(fieldEntry(field.main, "V")).flatMap((value) => textOf(value) || []);
}

export function maxLengthOf(field: Field): number | undefined {
  const length = Math.floor(asNumber(fieldEntry(field.main, "MaxLen")) ?? 0);
  return length > 0 && length <= LONGEST_STATED_LENGTH ? length : undefined;
}

export function optionsOf(field: Field): FormOption[] {
  if (isToggle(field)) {
    return [...new Set(togglesOf(field).map(({ value }) => value))].map((value) => ({ value, label: value }));
  }
  return asArray(fieldEntry(field.main, "Opt")).map((option) => {
    const [value = "", label = value] = asList(option).map((part) =>
      textOf(field.main.dict.xref?.fetchIfRef(part) ?? part),
    );
    return { value, label };
  });
}

/** With an Opt array the state names are mere indexes, and the values stand there in the order of the widgets. */
export function togglesOf(field: Field): Toggle[] {
  const exported = asArray(fieldEntry(field.main, "Opt"));
  return field.widgets.map((widget, index) => {
    const state = onStateOf(widget);
    return { widget, state, value: textOf(exported[index]) ?? decodeName(state) };
  });
}

export function selectedToggle(field: Field): Toggle | undefined {
  const toggles = togglesOf(field);
  const stored = textOf(fieldEntry(field.main, "V"));
  if (stored === OFF) return undefined;
  return (
    toggles.find(({ state }) => decodeName(state) === stored) ??
    toggles.find(({ value }) => value === stored) ??
    toggles.find(({ widget, state }) => asName(widget.dict.get("AS")) === state)
  );
}

/** A checkbox's or radio's appearances, by state name. */
export function statesOf(widget: Dict): Dict | undefined {
  return asDict(asDict(widget.get("AP"))?.get("N"));
}

function onStateOf(widget: Widget): string {
  const drawn = statesOf(widget.dict)?.getKeys() ?? [];
  const ownValue = widget.dict === widget.owner ? asName(widget.dict.get("V")) : undefined;
  return [...drawn, asName(widget.dict.get("AS")), ownValue].find((state) => state && state !== OFF) ?? USUAL_ON_STATE;
}

function textOf(value: unknown): string | undefined {
  const name = asName(value);
  if (name !== undefined) return decodeName(name);
  return asLongText(value)?.replace(/\r\n?/g, "\n");
}

/** Names are UTF-8 by the standard, and PDFDocEncoding from Acrobat. */
function decodeName(name: string): string {
  const bytes = Buffer.from(name, "latin1");
  return isUtf8(bytes) ? bytes.toString() : stringToPDFString(name);
}
