import type { Rect } from "../../model/geometry.ts";
import type { PlacedGlyph, Word } from "../../model/page-content.ts";
import { glyphsOf } from "../words/word-inlines.ts";
import { readAccent } from "./accents.ts";
import { readBars } from "./bars.ts";
import { composeSign } from "./compose-signs.ts";
import { readFences } from "./fences.ts";
import { readLimits } from "./limits.ts";
import { isProse } from "./signs.ts";
import { outermost, signTerm, type Term } from "./term.ts";

const LETTERS = /^\p{L}+$/u;
const GREEK = /^\p{sc=Greek}/u;
const LATIN = /^[a-zA-Z]/;
const TOKEN = /[\p{L}\p{M}]+|\d+|./gu;
/** In ems. */
const KERNING = 0.12;

/**
 * A page's level words as terms in the order drawn, built from the inside out. Every typesetter draws the parts of
 * a fraction or a sum one after another, so only neighbours in that order are tried. `bars` are the rules used.
 */
export function readTerms(words: Word[], rules: Rect[], isTypeset: boolean): { terms: Term[]; bars: Set<Rect> } {
  const signs: Term[] = [];
  words.forEach((word, index) => {
    if (word.rotation !== 0 || word.paint?.slant || word.paint?.isInvisible) return;
    for (const glyph of word.glyphs ? joinLetters(word.glyphs) : splitWord(word)) signs.push(signTerm(glyph, index));
  });
  if (signs.length === 0) return { terms: [], bars: new Set() };
  for (let index = 1; index < signs.length; index++) {
    signs[index].previous = signs[index - 1];
    signs[index - 1].next = signs[index];
  }
  if (isTypeset) markBorrowedLetters(signs);
  visit(signs[0], composeSign);
  visit(signs[0], readAccent);
  const bars = readBars(signs, rules);
  return { terms: enclose(signs[0]), bars };
}

function visit(start: Term, read: (term: Term) => Term | undefined): void {
  for (let term: Term | undefined = outermost(start); term; term = term.next) term = read(term) ?? term;
}

/** Reads the limits and brackets of a sequence, and of those inside its fractions and roots. */
function enclose(start: Term): Term[] {
  visit(start, (term) => {
    if (term.kind !== "sign") term.parts = term.parts.map((part) => (part.length > 0 ? enclose(detach(part)) : part));
    return term;
  });
  visit(start, readLimits);
  readFences(outermost(start));
  const terms: Term[] = [];
  for (let term: Term | undefined = outermost(start); term; term = term.next) terms.push(term);
  return terms;
}

function detach(part: Term[]): Term {
  for (const term of part) term.parent = undefined;
  part[0].previous = undefined;
  part[part.length - 1].next = undefined;
  return part[0];
}

/** TeX takes Greek capitals from the text's font and, in several families, all variables from its italic. */
function markBorrowedLetters(signs: Term[]): void {
  const hasOwnLetters = signs.some(
    ({ isMath, text, font }) => isMath && (text.length === 2 || (font.math === "italic" && /[a-z]/.test(text))),
  );
  for (const sign of signs) {
    const { text, font } = sign;
    if (sign.isMath || text.length !== 1) continue;
    const script = GREEK.test(text) ? GREEK : !hasOwnLetters && font.italic && LATIN.test(text) ? LATIN : undefined;
    const isAlike = (other: Term | undefined): boolean =>
      other !== undefined &&
      isProse(other) &&
      script?.test(other.text) === true &&
      (other.font === font || (other.word === sign.word && other.baseline === sign.baseline));
    sign.isMath = script !== undefined && !isAlike(sign.previous) && !isAlike(sign.next);
  }
}

/** Parts a word from its punctuation and figures, sharing its width out evenly. */
function splitWord(word: Word): PlacedGlyph[] {
  const glyphs = glyphsOf(word);
  const { text, x0, x1 } = word;
  if (text.length === 1 || LETTERS.test(text)) return glyphs;
  const step = (x1 - x0) / text.length;
  return Array.from(text.matchAll(TOKEN), ({ 0: token, index }) => ({
    ...glyphs[0],
    text: token,
    x0: x0 + index * step,
    x1: x0 + (index + token.length) * step,
  }));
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
