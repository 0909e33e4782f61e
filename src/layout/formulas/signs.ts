import { isLargeOperator } from "../../write/latex-symbols.ts";
import { isFunctionName, isItalicProduct } from "./names.ts";
import type { Term } from "./term.ts";

const RELATION = /^[=<>≤≥≠⩽⩾≦≧≪≫≲≳≡∼≃≈≅≍≐≜≔∝≺≻⪯⪰∈∉∋⊂⊃⊆⊇⊊⊋⊑⊒⊢⊣⊨∣∥⊥∶\u2190-\u21ff\u27f5-\u27fc]\u0338?$/;
const BINARY = /^[+−±∓×÷·⋅∘◦∗⋆∩∪∧∨∖⊕⊖⊗⊘⊙⊔⊓⋉⋊]$/;
const LETTER = /^[\p{L}\p{Co}]/u;

export const OPENING = "([{⟨〈〈⌊⌈⟦";
export const CLOSING = ")]}⟩〉〉⌋⌉⟧";

/** A sign with something set over it, such as "def" over "=", still acts as that sign. */
function signOf(term: Term): string {
  if (term.kind === "sign") return term.text;
  return term.kind === "limits" && term.parts[0].length === 1 ? signOf(term.parts[0][0]) : "";
}

export function isOneOf(term: Term | undefined, signs: string): boolean {
  return term?.kind === "sign" && term.text.length === 1 && signs.includes(term.text);
}

export function isRelation(term: Term): boolean {
  return !term.isProse && RELATION.test(signOf(term));
}

export function isOperator(term: Term): boolean {
  const sign = signOf(term);
  return sign.length <= 2 && !term.isProse && (RELATION.test(sign) || BINARY.test(sign));
}

export function isLarge(term: Term): boolean {
  return isLargeOperator(signOf(term));
}

export function isFunction(term: Term): boolean {
  return isFunctionName(signOf(term));
}

/** A letter of a mathematical font. */
export function isVariable(term: Term): boolean {
  return term.kind === "sign" && term.isMath && LETTER.test(term.text);
}

/** As vectors and matrices are set. */
export function isBoldLetter({ kind, text, font }: Term): boolean {
  return kind === "sign" && font.bold && text.length === 1 && LETTER.test(text);
}

export function isItalicLetter({ kind, text, font }: Term): boolean {
  return kind === "sign" && isItalicProduct(text, font);
}
