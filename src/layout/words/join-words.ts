import type { Word } from "../../model/page-content.ts";
import { RIGHT_TO_LEFT_LETTER } from "./glyph.ts";

/** The text of a few neighbouring words, given in the order drawn, which for right-to-left text is often backwards. */
export function joinWords(words: Word[]): string {
  const isRightToLeft = words.filter((word) => RIGHT_TO_LEFT_LETTER.test(word.text)).length * 2 > words.length;
  const ordered = isRightToLeft ? words.toSorted((a, b) => Math.round(a.baseline - b.baseline) || b.x0 - a.x0) : words;
  return ordered.map((word) => word.text).join(" ");
}
