import type { Word } from "../../model/page-content.ts";
import { UNSPACED } from "../../model/scripts.ts";
import { RIGHT_TO_LEFT_LETTER } from "./glyph.ts";

/** In ems. */
const MAX_GLUE_GAP = 0.12;

/** A change of direction or of font can part a word from its punctuation, or Chinese from Chinese, with no space. */
export function areGlued(a: Word, b: Word): boolean {
  if (Math.max(b.x0 - a.x1, a.x0 - b.x1) > MAX_GLUE_GAP * b.fontSize) return false;
  return /^[.,:;!?،؛؟)]+$/.test(b.text) || UNSPACED.test(a.text.slice(-1)) || UNSPACED.test(b.text[0]);
}

/** The text of a few neighbouring words, given in the order drawn, which for right-to-left text is often backwards. */
export function joinWords(words: Word[]): string {
  const isRightToLeft = words.filter((word) => RIGHT_TO_LEFT_LETTER.test(word.text)).length * 2 > words.length;
  const ordered = isRightToLeft ? words.toSorted((a, b) => Math.round(a.baseline - b.baseline) || b.x0 - a.x0) : words;
  return ordered.map((word) => word.text).join(" ");
}
