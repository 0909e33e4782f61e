import type { Word } from "../../model/page-content.ts";

/** The vowel signs that are written left of their consonant, from Devanagari to Sinhala. */
const SIGN = "[\\u093f\\u094e\\u09bf\\u09c7\\u09c8\\u0a3f\\u0abf\\u0b47\\u0bc6-\\u0bc8\\u0d46-\\u0d48\\u0dd9\\u0ddb]";
const NUKTA = "[\\u093c\\u09bc\\u0a3c\\u0abc\\u0b3c]";
/** Tamil's is left out, because its consonants do not join. */
const VIRAMA = "[\\u094d\\u09cd\\u0a4d\\u0acd\\u0b4d\\u0d4d]\\u200d?";
const CONSONANT = `(?=[\\u0900-\\u0dff])\\p{Lo}${NUKTA}?`;
const CLUSTER = `(?:${CONSONANT}${VIRAMA})*${CONSONANT}`;

const SIGN_FIRST = new RegExp(`(${SIGN}\\u0902?)(${CLUSTER})`, "gu");
const FOLLOWS_NO_CONSONANT = new RegExp(`(?<!${CONSONANT})${SIGN}`, "u");
const LEADS_NO_CONSONANT = new RegExp(`${SIGN}\\u0902?(?!\\u0902|${CONSONANT})`, "u");

/** Stands for the hook of an r, which is drawn after the syllable that it starts. */
export const REPH = "\ufdd0";
const REPH_LAST = new RegExp(`(${CLUSTER}\\p{M}*)${REPH}`, "gu");
export const RA_VIRAMA = "र्";

/**
 * Puts syllables into the order in which they are typed. Some files give that order already, and one word seldom
 * tells, so the page's words vote.
 */
export function reorderSyllables(words: Word[]): void {
  const count = (pattern: RegExp): number => words.filter(({ text }) => pattern.test(text)).length;
  const isAsDrawn = count(FOLLOWS_NO_CONSONANT) > count(LEADS_NO_CONSONANT);
  const reorder = (text: string): string =>
    (isAsDrawn ? text.replace(SIGN_FIRST, "$2$1") : text)
      .replace(REPH_LAST, `${RA_VIRAMA}$1`)
      .replaceAll(REPH, RA_VIRAMA)
      .normalize("NFC");
  for (const word of words) {
    word.text = reorder(word.text);
    for (const inline of word.inlines ?? []) if (inline.kind === "text") inline.text = reorder(inline.text);
  }
}
