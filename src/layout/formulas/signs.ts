import { FUNCTION_NAMES, isLargeOperator } from "../../write/latex-symbols.ts";
import type { Term } from "./term.ts";

const RELATION = /^[=<>≤≥≠⩽⩾≦≧≪≫≲≳≡∼≃≈≅≍≐≜≔∝≺≻⪯⪰∈∉∋⊂⊃⊆⊇⊊⊋⊑⊒⊢⊣⊨∣∥⊥∶\u2190-\u21ff\u27f5-\u27fc]\u0338?$/;
const BINARY = /^[+−±∓×÷·⋅∘◦∗⋆∩∪∧∨∖⊕⊖⊗⊘⊙⊔⊓⋉⋊]$/;
const LETTER = /^[\p{L}\p{Co}]/u;
const WORD = /^\p{L}{2}/u;
const MAX_ITALIC_PRODUCT = 3;
const SHORT_WORDS = /^(?:a[nst]|and|are|b[ey]|for|has|i[fnst]|iff|let|no|not|o[fnr]|the|to|we|all|any|so)$/i;

export const OPENING = "([{⟨〈〈⌊⌈⟦";
export const CLOSING = ")]}⟩〉〉⌋⌉⟧";

/** A sign with something set over it, such as "def" over "=", still acts as that sign. */
export function signOf(term: Term): string {
  if (term.kind === "sign") return term.text;
  return term.kind === "limits" && term.parts[0].length === 1 ? signOf(term.parts[0][0]) : "";
}

export function isOneOf(term: Term | undefined, signs: string): boolean {
  return term?.kind === "sign" && term.text.length === 1 && signs.includes(term.text);
}

export function isRelation(term: Term): boolean {
  return RELATION.test(signOf(term));
}

export function isOperator(term: Term): boolean {
  const sign = signOf(term);
  return sign.length <= 2 && (RELATION.test(sign) || BINARY.test(sign));
}

export function isLarge(term: Term): boolean {
  return isLargeOperator(signOf(term));
}

export function isFunction(term: Term): boolean {
  const sign = signOf(term);
  return FUNCTION_NAMES.has(sign) || sign === "mod";
}

/** A letter of a mathematical font. */
export function isVariable(term: Term): boolean {
  return term.kind === "sign" && term.isMath && LETTER.test(term.text);
}

/** Several families of TeX take their variables from the text's italic. */
export function isItalicLetter({ kind, text, font }: Term): boolean {
  return (
    kind === "sign" && font.italic && text.length <= MAX_ITALIC_PRODUCT && LETTER.test(text) && !SHORT_WORDS.test(text)
  );
}

export function isProse(term: Term): boolean {
  return term.kind === "sign" && !term.isMath && WORD.test(term.text) && !isItalicLetter(term) && !isFunction(term);
}
