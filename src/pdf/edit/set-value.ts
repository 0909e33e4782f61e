import type { FormOption, FormValue } from "../../model/form.ts";
import { QuireError } from "../../model/problem.ts";
import { type Field, fieldEntry, hasFlag } from "../forms/field-tree.ts";
import { isToggle, maxLengthOf, OFF, optionsOf, togglesOf } from "../forms/field-values.ts";
import { asArray, asList } from "../values.ts";
import { assign, encodeText, name, omit } from "./objects.ts";

/** The value, its rich-text twin, a list's selected indexes and its scroll position. */
const VALUE_KEYS = ["V", "RV", "I", "TI"];
const MAX_OPTIONS_CITED = 20;

/** Checks the value against the field's rules and stores it. Drawing it is a separate step. */
export function setValue(field: Field, given: FormValue): void {
  if (field.type === "BUTTON" || field.type === "SIGNATURE") {
    throw refusal(field, `is a ${field.type.toLowerCase()}, which takes no value`);
  }
  if (hasFlag(field.main, "readOnly")) throw refusal(field, "is read-only");
  const values = valuesGiven(field, given);
  const entries = entriesFor(field, values);
  for (const { dict, owner } of field.widgets) {
    omit(dict, VALUE_KEYS);
    assign(omit(owner, VALUE_KEYS), entries);
  }
}

function valuesGiven(field: Field, { value, values, checked }: FormValue): string[] {
  if ([value, values, checked].filter((each) => each !== undefined && each !== null).length !== 1) {
    throw refusal(field, "needs exactly one of `value`, `values` and `checked`");
  }
  if (typeof checked === "boolean") return [valueForChecked(field, checked)];
  const distinct = [...new Set(values ?? [value ?? ""])];
  if (distinct.length > 1 && !(field.type === "LIST" && hasFlag(field.main, "multiSelect"))) {
    throw refusal(field, "takes only one value");
  }
  return distinct.filter((each) => each !== "");
}

function entriesFor(field: Field, values: string[]): Record<string, unknown> {
  if (isToggle(field)) return { V: name(stateFor(field, values[0] ?? OFF)) };
  return field.type === "TEXT" ? { V: encodeText(checkedText(field, values[0] ?? "")) } : choiceEntries(field, values);
}

function valueForChecked(field: Field, checked: boolean): string {
  if (!isToggle(field)) throw refusal(field, "is not a checkbox: give `value` instead of `checked`");
  if (!checked) return OFF;
  const options = optionsOf(field);
  if (options.length > 1) throw refusal(field, `has several boxes: give \`value\`, one of ${cite(options)}`);
  return options[0].value;
}

function stateFor(field: Field, value: string): string {
  const state = togglesOf(field).find((toggle) => toggle.value === value)?.state;
  if (state === undefined && value !== OFF) throw unlisted(field, value);
  return state ?? OFF;
}

function checkedText(field: Field, value: string): string {
  const text = value.replace(/\r\n|[\n\u2028\u2029]/g, "\r");
  if (text.includes("\r") && !hasFlag(field.main, "multiline")) throw refusal(field, "takes only one line");
  const maxLength = maxLengthOf(field);
  if (maxLength && [...text].length > maxLength) throw refusal(field, `takes at most ${maxLength} characters`);
  return text;
}

function choiceEntries(field: Field, values: string[]): Record<string, unknown> {
  if (values.length === 0) return { V: "" };
  const options = optionsOf(field);
  const indexByValue = new Map(options.map(({ value }, index) => [value, index]));
  const indexes = values.map((value) => indexByValue.get(value) ?? -1);
  if (indexes.includes(-1)) {
    if (field.type === "DROPDOWN" && hasFlag(field.main, "editable")) return { V: encodeText(values[0]) };
    throw unlisted(field, values[indexes.indexOf(-1)]);
  }
  // Viewers compare bytes, so the value is stored as the option spells it.
  const listed = asArray(fieldEntry(field.main, "Opt"));
  const stored = indexes.sort((a, b) => a - b).map((index) => asList(listed[index])[0]);
  return { V: stored.length > 1 ? stored : stored[0], I: field.type === "LIST" ? indexes : undefined };
}

function unlisted(field: Field, value: string): QuireError {
  return refusal(field, `has no option ${JSON.stringify(value)}; its options are ${cite(optionsOf(field))}`);
}

function cite(options: FormOption[]): string {
  const cited = options
    .slice(0, MAX_OPTIONS_CITED)
    .map(({ value, label }) => `"${value}"${label === value ? "" : ` (${label})`}`);
  const rest = options.length - cited.length;
  return (cited.join(", ") || "none") + (rest > 0 ? ` and ${rest} more` : "");
}

function refusal(field: Field, predicate: string): QuireError {
  return new QuireError("BAD_INPUT", `Field "${field.name}" ${predicate}.`);
}
