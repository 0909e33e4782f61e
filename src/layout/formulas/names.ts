import type { FontStyle } from "../../model/page-content.ts";
import { isAsciiLetter } from "../../model/scripts.ts";
import { FUNCTION_NAMES } from "../../write/latex-symbols.ts";

const WORD = /^\p{L}{2}/u;
const LETTER = /^\p{L}/u;
const MAX_ITALIC_PRODUCT = 3;
const MAX_FUNCTION_NAME = 6;
const SHORT_WORDS = /^(?:a[nst]|and|are|b[ey]|for|has|i[fnst]|iff|let|no|not|o[fnr]|the|to|we|all|any|so)$/i;

export function isFunctionName(text: string): boolean {
  return text.length <= MAX_FUNCTION_NAME && (FUNCTION_NAMES.has(text) || text === "mod");
}

/** Several families of TeX take their variables from the text's italic. */
export function isItalicProduct(text: string, font: FontStyle): boolean {
  return font.italic && text.length <= MAX_ITALIC_PRODUCT && LETTER.test(text) && !SHORT_WORDS.test(text);
}

export function isProseText(text: string, font: FontStyle): boolean {
  if (text.length < 2 || !((isAsciiLetter(text.charCodeAt(0)) && isAsciiLetter(text.charCodeAt(1))) || WORD.test(text)))
    return false;
  return !isItalicProduct(text, font) && !isFunctionName(text);
}
