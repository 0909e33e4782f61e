import { Dict } from "../pdfjs/core.ts";
import { asArray, asDict, asName, asNumber, asText } from "../values.ts";
import { type Field, fieldEntry } from "./field-tree.ts";

/** The P value with which a signature allows no change at all. */
const NO_CHANGES = 1;

export function isSigned(field: Field): boolean {
  return field.type === "SIGNATURE" && fieldEntry(field.main, "V") instanceof Dict;
}

/** Tells by name whether a change to a field would void one of the document's signatures. */
export function signatureLock(fields: Field[]): (name: string) => boolean {
  const rules = fields.filter(isSigned).flatMap(rulesOf).map(compileRule);
  return (name) => rules.some((locks) => locks(name));
}

function rulesOf({ main }: Field): Dict[] {
  const transforms = asArray(asDict(fieldEntry(main, "V"))?.getArray("Reference"));
  const parameters = transforms.map((transform) => asDict(transform)?.get("TransformParams"));
  return [fieldEntry(main, "Lock"), ...parameters].filter((rule) => rule instanceof Dict);
}

function compileRule(rule: Dict): (name: string) => boolean {
  const action = asName(rule.get("Action"));
  if (action === "All" || asNumber(rule.get("P")) === NO_CHANGES) return () => true;
  const listed = new Set(asArray(rule.getArray("Fields")).map(asText));
  // Naming a node names all the fields below it.
  const isListed = (name: string): boolean =>
    name.split(".").some((_, index, parts) => listed.has(parts.slice(0, index + 1).join(".")));
  return (name) => (action === "Exclude" ? !isListed(name) : isListed(name));
}
