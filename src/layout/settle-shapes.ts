import { signTerm } from "./formulas/term.ts";
import { makeLine } from "./order/line.ts";
import { makePassage, makeStack } from "./order/passage.ts";
import { lineOf, phraseOf } from "./tables/page/phrases.ts";
import { createWord } from "./words/create-word.ts";
import { createGlyph } from "./words/glyph.ts";
import { GlyphList } from "./words/glyph-list.ts";
import { Pen } from "./words/pen.ts";
import { runOf } from "./words/runs.ts";
import { glyphsOf } from "./words/word-inlines.ts";

/** V8 forgets a shape once no object has it. */
const kept: object[] = [];

/**
 * V8 gives each fractional field of each object a box of its own, makes another whenever unoptimized code reads it,
 * and recompiles a shape's readers when its first fraction follows whole numbers. Once a field has held something
 * that is no number, objects of that shape share their boxes instead, which spares a fifth of a page's garbage.
 */
export function settleShapes(): void {
  const part = Math.SQRT1_2 / Math.PI;
  const font = { name: null, bold: false, italic: false, monospace: false };
  const pen = new Pen({ font, color: 0, isFlat: true, markId: -1, paint: undefined }, part, part, part, part);
  const rect = { x0: part, top: part, x1: part, bottom: part };
  const word = createWord("a", rect, part, pen);
  const [glyph] = glyphsOf(word);
  const line = makeLine([word], 0, 0);
  const passage = makePassage(rect, [line]);
  const phrase = phraseOf([word]);
  const list = new GlyphList();
  list.add(createGlyph("a", part), pen, part, part, part);
  kept.push(rect, word, glyph, line, passage, phrase, pen);
  kept.push(makeStack([passage], part), lineOf([phrase], part, part), signTerm(glyph, 0), runOf(list, 0, 1));
  for (const sample of kept) {
    for (const [key, value] of Object.entries(sample)) {
      if (typeof value === "number" && !Number.isInteger(value)) Reflect.set(sample, key, null);
    }
  }
}
