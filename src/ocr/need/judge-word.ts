import type { Word } from "../../model/page-content.ts";

/** What a font gives when it does not say what its glyphs mean. */
const UNREADABLE = /[\ufffd\p{Co}\p{Cs}\p{Cn}]/gu;
/** A guess from a glyph's code is right only for ASCII. */
const UNLIKELY_GUESS = /[^ -~]/gu;
const UNREADABLE_ODDS = -1;
export const MIN_WORD_LENGTH = 3;

/**
 * For a to z: how much likelier each is in the languages of the Latin alphabet than in text whose letters were
 * shuffled, as a natural logarithm. Rare letters are given the benefit of the languages that use them most.
 */
const LETTER_ODDS = [
  0.8, -0.7, -0.2, 0, 1.1, -0.8, -0.6, -0.3, 0.7, -1.4, -0.7, 0.2, -0.3, 0.6, 0.6, -0.4, -2, 0.5, 0.5, 0.6, 0, -0.8,
  -0.9, -2, -0.7, -1.1,
];
const VOWELS = "aeiouyAEIOUY";
/** Vowels and consonants take turns two times in three, and in shuffled letters one time in three. */
const TURN_ODDS = 0.55;
/** For a sign among letters, or a capital after a small letter. */
const BREAK = /(?<=.)[!"#$%&*+;<=>?@\\^`|~]|\p{Ll}\p{Lu}/gu;
const BREAK_ODDS = -2;
const ODD_LETTER_ODDS = -1.5;

const PLAIN_WORD = /^[A-Z]?[a-z]{3,}[.,]?$/;
/** Some fonts map every glyph but that of the space. */
const LOST_SPACE = /(?<=[^\ufffd]{2})\ufffd$/;
const ENDS = /^[\p{Pi}\p{Ps}"'¿¡]+|[\p{Pf}\p{Pe}"'.,:;!?*]+$/gu;
/** Signs and capitals mean something in numbers, formulas, addresses and code, so these tell nothing. */
const NO_LANGUAGE = [
  /^[^\p{L}!"#&'<>?@]*$|^\P{L}{0,5}$/u,
  /[\u2190-\u22ff]|^\w{0,3}[([{].{0,12}$/,
  /[a-z](?:[!=]=|->|::|\+\+|\(.*\)|\(\w*$)|^\(.*=/,
  /^\|.+\||[α-ω][(′_]|^[a-z]\w?,\w/,
  /:\/\/|^www\.|@\w+\.[a-z]/,
  /^[\da-f-]+$|^(?=.*\d)[\dA-Z./_-]+$|^[\w+/]{32,}=*$/,
];
/** Glyph numbers taken for characters fall here, where hardly any language has most of its letters. */
const ODD_LETTER =
  /[\u0180-\u019f\u01a2-\u01ae\u01b1-\u01cc\u01dd-\u0217\u021c-\u024f\u0370-\u0385\u03d8-\u03ff\u3400-\u4dbf]/g;
const ACCENTED = /[\u00c0-\u017f]/g;
/** Languages with accents also use the rare letters more. A run of accents is another alphabet read as Latin-1. */
const ACCENT_ODDS = 0.6;
const ACCENT_RUN = /[\u00c0-\u017f]{4,}/g;

export function isUnreadable(text: string): boolean {
  return text.replace(UNREADABLE, "") === "";
}

export function countUnreadable({ text, isUnmapped }: Word): number {
  return count(text, isUnmapped ? UNLIKELY_GUESS : UNREADABLE);
}

/**
 * Above zero for a word that some language could have, and below for one that comes of a wrong Unicode map. Zero where
 * it cannot be told, as in other alphabets.
 */
export function wordOdds(text: string): number {
  if (PLAIN_WORD.test(text)) return letterOdds(text);
  const word = text.replace(LOST_SPACE, "").replace(ENDS, "");
  if (word.length < MIN_WORD_LENGTH) return 0;
  const unreadable = count(word, UNREADABLE);
  if (unreadable > 0) return unreadable * UNREADABLE_ODDS;
  if (NO_LANGUAGE.some((pattern) => pattern.test(word))) return 0;
  const accents = count(word.replace(ACCENT_RUN, ""), ACCENTED);
  const oddLetters = count(word, ODD_LETTER) + count(word, ACCENTED) - accents;
  return letterOdds(word) + count(word, BREAK) * BREAK_ODDS + accents * ACCENT_ODDS + oddLetters * ODD_LETTER_ODDS;
}

function letterOdds(word: string): number {
  let odds = 0;
  let wasVowel: boolean | undefined;
  for (let index = 0; index < word.length; index++) {
    const letter = (word.charCodeAt(index) | 0x20) - 0x61;
    const isVowel = letter >= 0 && letter < LETTER_ODDS.length ? VOWELS.includes(word[index]) : undefined;
    if (isVowel !== undefined) odds += LETTER_ODDS[letter];
    if (isVowel !== undefined && wasVowel !== undefined) odds += isVowel === wasVowel ? -TURN_ODDS : TURN_ODDS;
    wasVowel = isVowel;
  }
  return odds;
}

function count(text: string, pattern: RegExp): number {
  return text.match(pattern)?.length ?? 0;
}
