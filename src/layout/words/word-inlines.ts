import { inlineText, mergeRuns, textRun } from "../../model/inlines.ts";
import type { PlacedGlyph, Word } from "../../model/page-content.ts";
import type { Inline, Script, TextStyle } from "../../model/tree.ts";
import { MARK } from "./glyph.ts";
import type { GlyphList } from "./glyph-list.ts";
import type { Pen } from "./pen.ts";

// As shares of the main type's size.
const MAX_SCRIPT_SIZE = 0.92;
const MIN_RISE = 0.18;
const MIN_DROP = 0.07;
/** Some writers shift a script without making it smaller. */
const MIN_FULL_SIZE_SHIFT = 0.27;
/** These stand high in any font. */
const HIGH_SIGNS = /^[°′″'’"”®™*∗]+$/;

/** The font of a scan's text layer says nothing of the print. */
export function styleOf({ font, paint }: Pick<Word, "font" | "paint">): TextStyle {
  if (paint?.isInvisible) return {};
  return { bold: font.bold, italic: font.italic && !font.math, code: font.monospace && !font.fillsForm };
}

/** How many words have each inline formula among their inlines. */
export const formulaLengths = new WeakMap<Inline, number>();

export function inlinesOf(word: Word): Inline[] {
  return word.inlines ?? [textRun(word.text, styleOf(word))];
}

/** A word that has none of its own counts as one. */
export function glyphsOf({ glyphs, text, x0, x1, baseline, fontSize, font }: Word): PlacedGlyph[] {
  return glyphs ?? [{ text, x0, x1, baseline, fontSize, font, isMath: false, depth: 0 }];
}

export function setInlines(word: Word, inlines: Inline[]): void {
  word.inlines = mergeRuns(inlines);
  word.text = inlineText(word.inlines);
}

/** `rise` is how far its baseline lies above that of the main type. */
export function scriptOf(size: number, mainSize: number, rise: number): Script | undefined {
  const isSmaller = size <= MAX_SCRIPT_SIZE * mainSize;
  if (rise >= (isSmaller ? MIN_RISE : MIN_FULL_SIZE_SHIFT) * mainSize) return "SUPER";
  return -rise >= (isSmaller ? MIN_DROP : MIN_FULL_SIZE_SHIFT) * mainSize ? "SUB" : undefined;
}

export function decoratedStyle(pen: Pen, script?: Script): TextStyle {
  const style = styleOf(pen);
  style.struck = pen.struck;
  style.url = pen.url;
  style.script = script;
  return style;
}

/** Gives a word that has several pens or baselines its runs. `spell` gives the text of a stretch of glyphs. */
export function styleWord(
  word: Word,
  list: GlyphList,
  first: number,
  end: number,
  main: number,
  spell: (from: number, to: number) => string,
): void {
  const { glyphs, pens, baselines } = list;
  const { fontSize } = pens[main];
  // Among glyphs of the full size the first stands on the line, even if it is outnumbered.
  let base = first;
  while (base < main && (pens[base].fontSize < fontSize || glyphs[base].kind === MARK)) base++;
  const inlines: Inline[] = [];
  for (let from = first, to = from + 1; from < end; from = to++) {
    let lead = from;
    for (; to < end; to++) {
      if (glyphs[to].kind === MARK && !liesOnNext(list, to, end)) continue;
      if (glyphs[lead].kind === MARK) lead = to;
      else if (pens[to] !== pens[lead] || baselines[to] !== baselines[lead] || glyphs[to].kind === MARK) break;
    }
    const text = spell(from, to);
    const canShift = !word.paint?.isInvisible && glyphs[lead].kind !== MARK && !HIGH_SIGNS.test(text);
    const script = canShift ? scriptOf(pens[lead].fontSize, fontSize, baselines[base] - baselines[lead]) : undefined;
    inlines.push(textRun(text, decoratedStyle(pens[lead], script)));
  }
  setInlines(word, inlines);
}

/** TeX draws an accent before its letter. */
function liesOnNext({ starts, ends }: GlyphList, mark: number, end: number): boolean {
  return mark + 1 < end && starts[mark] + ends[mark] > 2 * starts[mark + 1];
}
