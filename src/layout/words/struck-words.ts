import { inlineText } from "../../model/inlines.ts";
import type { Word } from "../../model/page-content.ts";
import { isStruck, type Stretch, struckStretches, withStrikeMarks } from "../../model/struck-text.ts";

/** Adds where a word is struck, in a text that has it at `offset`. */
export function addStruck(stretches: Stretch[], { text, inlines }: Word, offset: number): void {
  if (!inlines?.some(isStruck)) return;
  if (inlineText(inlines) === text) stretches.push(...struckStretches(inlines, offset));
  else stretches.push([offset, offset + text.length]);
}

/** Marks the struck ones of `words` in a text that is made of them, in order, and of white space. */
export function markStruckWords(text: string, words: readonly Word[]): string {
  if (!words.some(({ inlines }) => inlines?.some(isStruck))) return text;
  const struck: Stretch[] = [];
  let end = 0;
  for (const word of words) {
    const start = text.indexOf(word.text, end);
    addStruck(struck, word, start);
    end = start + word.text.length;
  }
  return withStrikeMarks({ text, struck });
}
