import type { PlacedGlyph, Word } from "../../model/page-content.ts";
import { glyphsOf } from "../words/word-inlines.ts";
import { isAsciiLetter } from "./names.ts";
import { signTerm, type Term } from "./term.ts";

const PARTING = /[-=+(/<>:]/;
const TOKEN = /[\p{L}\p{M}]+|\d+|./gu;
const MIN_PLAIN_WORDS = 6;
/** Enough to tell that a line is prose. */
export const MIN_PROSE_WORDS = 4;
// In ems.
const KERNING = 0.12;
const MAX_WORD_GAP = 0.85;
const MAX_INDENT = 2;

/** A term for each glyph of mathematics, and for each word or sign around it. */
export function signsOf(words: Word[]): Term[] {
  const signs: Term[] = [];
  for (let first = 0, end = 1; first < words.length; first = end++) {
    while (end < words.length && continuesLine(words[end - 1], words[end])) end++;
    // Most lines have no mathematics, and only their extent matters.
    const isPlain = isPlainLine(words, first, end);
    for (let index = first, kept = 0; index < end; index++) {
      const word = words[index];
      if (word.rotation !== 0 || word.paint?.slant || word.paint?.isInvisible) continue;
      if (isPlain && kept >= MIN_PROSE_WORDS) {
        signs[signs.length - 1].x1 = words[end - 1].x1;
        break;
      }
      for (const glyph of word.glyphs ? joinLetters(word.glyphs) : splitWord(word)) signs.push(signTerm(glyph, index));
      if (signs.at(-1)?.isProse) kept++;
    }
  }
  return signs;
}

function continuesLine(a: Word, b: Word): boolean {
  return a.baseline === b.baseline && b.x0 > a.x0 && b.x0 - a.x1 < MAX_WORD_GAP * a.fontSize;
}

/** Whether the words are a whole line of a paragraph, with nothing that a formula could have. */
function isPlainLine(words: Word[], first: number, end: number): boolean {
  const { x0, fontSize } = words[first];
  if (end - first < MIN_PLAIN_WORDS || !(words[end]?.x0 < x0 + MAX_INDENT * fontSize) || words[first - 1]?.x1 <= x0)
    return false;
  for (let index = first; index < end; index++) {
    const { glyphs, font, text } = words[index];
    if (
      glyphs?.some((glyph) => glyph.isMath || glyph.font.italic) ||
      (text.length <= 2 && (font.italic || text === "="))
    )
      return false;
  }
  return true;
}

/** Parts a word from its punctuation and figures, sharing its width out evenly. */
function splitWord(word: Word): PlacedGlyph[] {
  const glyphs = glyphsOf(word);
  const { text, x0, x1, baseline, fontSize, font } = word;
  if (text.length === 1 || (isAsciiLetter(text, 0) && isAsciiLetter(text, text.length - 1) && !PARTING.test(text)))
    return glyphs;
  const step = (x1 - x0) / text.length;
  let end = x0;
  return (text.match(TOKEN) ?? []).map((token) => {
    end += token.length * step;
    return { text: token, x0: end - token.length * step, x1: end, baseline, fontSize, font, isMath: false, depth: 0 };
  });
}

/** The letters of a name or of prose are one term. */
function joinLetters(glyphs: PlacedGlyph[]): PlacedGlyph[] {
  const joined: PlacedGlyph[] = [];
  let isOpen = false;
  for (const glyph of glyphs) {
    const last = joined[joined.length - 1];
    const isLetter = (!glyph.isMath || glyph.font.math === "signs") && /^[a-zA-Z\u00c0-\u024f]+$/.test(glyph.text);
    if (
      isOpen &&
      isLetter &&
      glyph.font === last.font &&
      glyph.baseline === last.baseline &&
      Math.abs(glyph.x0 - last.x1) < KERNING * glyph.fontSize
    ) {
      joined[joined.length - 1] = { ...last, text: last.text + glyph.text, x1: glyph.x1, isMath: false };
    } else joined.push(glyph);
    isOpen = isLetter;
  }
  return joined;
}
