import { ACCENTS, MARK, RIGHT_TO_LEFT, SPACE } from "./glyph.ts";
import type { GlyphList } from "./glyph-list.ts";

/** A glyph with the marks that sit on it. */
interface Cluster {
  text: string;
  start: number;
  end: number;
}

/** Marks are drawn next to their letter, so the search for it is short. */
const MARK_REACH = 3;
const LEFT_TO_RIGHT = /^(?:[\p{N}\p{Sc}%]|(?![\u0590-\u08ff])\p{L})/u;
const NUMBER_SEPARATOR = /^[.,:/+-]$/;
const OPENING = "([{";
const CLOSING = ")]}";

/** The text of a word that has marks or right-to-left letters, whose glyphs are not drawn in logical order. */
export function spellWord(list: GlyphList, first: number, end: number, kinds: number): string {
  const isRightToLeft = (kinds & RIGHT_TO_LEFT) !== 0;
  const clusters = clusterGlyphs(list, first, end, isRightToLeft);
  const text = isRightToLeft ? inLogicalOrder(clusters) : clusters.map((cluster) => cluster.text).join("");
  return text.replace(/ı(?=\p{Mn})/gu, "i").normalize("NFC");
}

function clusterGlyphs(list: GlyphList, first: number, end: number, isRightToLeft: boolean): Cluster[] {
  const clusters: Cluster[] = [];
  for (let index = first; index < end; index++) {
    clusters.push({ text: list.glyphs[index].text, start: list.starts[index], end: list.ends[index] });
  }
  for (let index = first; index < end; index++) {
    const { kind, text } = list.glyphs[index];
    if (kind !== MARK) continue;
    const accent = ACCENTS.get(text);
    // A combining mark in left-to-right text already follows its letter.
    const base = accent || isRightToLeft ? baseOf(list, index, first, end) : -1;
    if (base < 0) continue;
    clusters[base - first].text += accent ?? text;
    clusters[index - first].text = "";
  }
  return clusters.filter((cluster) => cluster.text !== "");
}

function baseOf({ glyphs, starts, ends }: GlyphList, mark: number, first: number, end: number): number {
  const middle = (starts[mark] + ends[mark]) / 2;
  const isAccent = ACCENTS.has(glyphs[mark].text);
  let base = -1;
  let nearest = Infinity;
  for (let index = Math.max(first, mark - MARK_REACH); index < Math.min(end, mark + MARK_REACH + 1); index++) {
    if (glyphs[index].kind & (MARK | SPACE)) continue;
    if (isAccent && (middle <= starts[index] || middle >= ends[index])) continue;
    // A mark of no width has its origin at the left edge of a right-to-left letter.
    const anchor =
      ends[mark] > starts[mark] ? (starts[index] + ends[index]) / 2 : (starts[index] * 3 + ends[index]) / 4;
    if (Math.abs(middle - anchor) < nearest) {
      nearest = Math.abs(middle - anchor);
      base = index;
    }
  }
  return base;
}

/** Reads from the right, except within numbers and Latin text. */
function inLogicalOrder(clusters: Cluster[]): string {
  const texts = clusters.sort((a, b) => a.start + a.end - b.start - b.end).map((cluster) => cluster.text);
  const pieces: string[] = [];
  let isInsideLeftToRight = false;
  for (const [index, text] of texts.entries()) {
    const joins: boolean = isInsideLeftToRight && NUMBER_SEPARATOR.test(text);
    const isLeftToRight: boolean = LEFT_TO_RIGHT.test(joins ? (texts[index + 1] ?? "") : text);
    if (isLeftToRight && isInsideLeftToRight) pieces[pieces.length - 1] += text;
    else pieces.push(text);
    isInsideLeftToRight = isLeftToRight;
  }
  return turnBrackets(pieces.reverse().join(""));
}

/** Some writers name a mirrored bracket by its shape and some by its meaning; either way it faces its word. */
function turnBrackets(text: string): string {
  return text
    .replace(/^[)\]}]/, (bracket) => OPENING[CLOSING.indexOf(bracket)])
    .replace(/[([{](?=[.,:;،]?$)/, (bracket) => CLOSING[OPENING.indexOf(bracket)]);
}
