import { Dict } from "../pdfjs/core.ts";
import { asArray, asDict, asName, asNumber, asText } from "../values.ts";
import { type Field, fieldEntry } from "./field-tree.ts";

/** The P value with which a signature allows no change at all. */
const NO_CHANGES = 1;
const FILLING = 2;
const FILLING_AND_ANNOTATIONS = 3;
/** No P value allows as much. */
const ANY_CHANGE = Infinity;

export function isSigned(field: Field): boolean {
  return field.type === "SIGNATURE" && fieldEntry(field.main, "V") instanceof Dict;
}

/** Tells by name whether a change to a field would void one of the document's signatures. */
export function signatureLock(fields: Field[]): (name: string) => boolean {
  const rules = fields.filter(isSigned).flatMap(rulesOf).map(compileRule);
  return (name) => rules.some((locks) => locks(name));
}

export function allowsAnnotations(fields: Field[]): boolean {
  return allows(fields, FILLING_AND_ANNOTATIONS);
}

export function allowsPageChanges(fields: Field[]): boolean {
  return allows(fields, ANY_CHANGE);
}

/** A signature that certifies the document allows only filling, unless it says more. Any other allows what it does not lock. */
function allows(fields: Field[], level: number): boolean {
  const levelOf = (rule: unknown, otherwise: number): number => asNumber(asDict(rule)?.get("P")) ?? otherwise;
  const isCertifying = (transform: Dict): boolean => asName(transform.get("TransformMethod")) === "DocMDP";
  return fields.filter(isSigned).every(
    (field) =>
      rulesOf(field).every((rule) => levelOf(rule, level) >= level) &&
      transformsOf(field)
        .filter(isCertifying)
        .every((transform) => levelOf(transform.get("TransformParams"), FILLING) >= level),
  );
}

function transformsOf({ main }: Field): Dict[] {
  return asArray(asDict(fieldEntry(main, "V"))?.getArray("Reference")).filter((transform) => transform instanceof Dict);
}

function rulesOf(field: Field): Dict[] {
  const parameters = transformsOf(field).map((transform) => transform.get("TransformParams"));
  return [fieldEntry(field.main, "Lock"), ...parameters].filter((rule) => rule instanceof Dict);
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
