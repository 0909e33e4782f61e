const NUMBER = /^[([<>≤≥~∼≈±*+\-−–\p{Sc} ]*[.,]?\d[\d\s.,:/%‰±×*†‡§+\-−–()[\]\p{Sc}]*(?:e[+\-−]?\d+|[a-zA-Z]{1,2})?$/iu;
const PLACEHOLDER = /^(?:[-–—−†‡#*✓✔✗✘×]{1,3}|\.{2,3}|…|n[./]?a\.?)$/i;
const YEARS = /^(?:19|20)\d\d(?:\s?[-–/]\s?\d{2,4})?\W?$/;
/** With the sign for a glyph that has no character, as the parts of tall brackets often are. */
const MATH = /[=∑∏∫√∂∇∈∉⊂⊆∪∩∀∃≡≠←→⇒⇔↦⟨⟩{}|\uFFFD]/;
const CURRENCY = /^\p{Sc}$/u;
const NOTE = /^(?:(?:notes?|sources?|quelle|fuente|abbreviations?)\s?[:.]|[*†‡]+\s?\p{L})/iu;

export function isNumber(text: string): boolean {
  return NUMBER.test(text);
}

/** A number, or the mark that stands in for one. Such a cell never wraps. */
export function isValue(text: string): boolean {
  return NUMBER.test(text) || PLACEHOLDER.test(text);
}

/** A value that is unlikely to head a column, as years do. */
export function isAmount(text: string): boolean {
  return isValue(text) && !YEARS.test(text);
}

export function isCurrencySign(text: string): boolean {
  return CURRENCY.test(text);
}

export function isNote(text: string): boolean {
  return NOTE.test(text);
}

export function startsLowerCase(text: string): boolean {
  return /^\p{Ll}/u.test(text);
}

export function hasMath(text: string): boolean {
  return MATH.test(text);
}
