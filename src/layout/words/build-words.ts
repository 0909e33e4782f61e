import { boundsOf } from "../../model/geometry.ts";
import { textRun } from "../../model/inlines.ts";
import type { Word } from "../../model/page-content.ts";
import { createWord } from "./create-word.ts";
import { INDIC, MARK, MATH, RIGHT_TO_LEFT, SPACE, UNMAPPED } from "./glyph.ts";
import type { GlyphList } from "./glyph-list.ts";
import { reorderSyllables } from "./indic-order.ts";
import { appendWord, joinFragments } from "./join-fragments.ts";
import type { Pen } from "./pen.ts";
import { spellWord } from "./spell-word.ts";
import { measureTracking, type Tracking } from "./tracking.ts";
import { decoratedStyle, styleWord } from "./word-inlines.ts";

// Distances are in ems.
export const WORD_GAP = 0.12;
const MAX_OVERLAP = 0.3;
const CANCELLED_SPACE = 0.03;
const SAME_BASELINE = 0.1;
const MAX_SHIFT = 0.5;
/** A larger step in size is a drop cap or another line, not small capitals or an index. */
const MAX_SIZE_RATIO = 1.9;
const SAME_DIRECTION = 1e-4;
const MIN_CURVE_COSINE = 0.85;
/** Kerning can close the first gap of a letter-spaced word. */
const KERNED_PAIR = 2;
const MAX_UNIT_LETTERS = 2;

interface Stretch {
  word: Word;
  first: number;
  end: number;
}

const NO_TRACKING: Tracking = { gap: 0, end: 0 };
/** Each word's box in turn. A new one for each would be a twentieth of all that a page allocates. */
const placed = boundsOf([]);

/** Groups glyphs into words by their positions, since many files draw no spaces. */
export function buildWords(list: GlyphList): Word[] {
  const words: Word[] = [];
  const intricate: Stretch[] = [];
  let tracking = NO_TRACKING;
  for (let first = 0; first < list.count; ) {
    if (list.glyphs[first].kind === SPACE) {
      first++;
      continue;
    }
    let end = findWordEnd(list, first, first < tracking.end ? tracking.gap : 0);
    if (end - first <= KERNED_PAIR && first >= tracking.end) {
      tracking = measureTracking(list, end - 1, end - first === KERNED_PAIR);
      if (tracking.gap > 0) end = findWordEnd(list, first, tracking.gap);
    }
    const word = readWord(list, first, end, intricate);
    if (words.length > 0 && followsCurve(list, first)) appendWord(words[words.length - 1], word);
    else if (word.text !== "") words.push(word);
    first = end;
  }
  if (list.kinds & MATH) for (const stretch of intricate) keepGlyphs(list, stretch);
  if (list.kinds & INDIC) reorderSyllables(words);
  return list.hasFormulas ? words : joinFragments(words);
}

function findWordEnd(list: GlyphList, first: number, letterGap: number): number {
  const { glyphs, pens, starts, ends, baselines, count } = list;
  let left = starts[first];
  let right = ends[first];
  let last = first;
  let kinds = glyphs[first].kind;
  let pen = pens[first];
  let baseline = baselines[first];
  for (let index = first + 1; index < count; index++) {
    const { kind } = glyphs[index];
    if (kind === SPACE) {
      if (isCancelledSpace(list, index)) continue;
      break;
    }
    const start = starts[index];
    let size = pen.fontSize;
    if (pens[index] !== pen || baselines[index] !== baseline) {
      pen = pens[index];
      baseline = baselines[index];
      size = Math.max(size, pen.fontSize);
      if (!continuesWord(list, first, last, index)) break;
    }
    kinds |= kind;
    const maxGap = (WORD_GAP + letterGap) * size;
    if (start - right > maxGap) break;
    if (start < starts[last] - MAX_OVERLAP * size) {
      if (left - ends[index] > maxGap) break;
      if (((kinds & RIGHT_TO_LEFT) | ((kind | glyphs[last].kind) & MARK)) === 0) break;
    }
    if (start < left) left = start;
    if (ends[index] > right) right = ends[index];
    last = index;
  }
  return last + 1;
}

/** Some writers draw a space inside a word and then take its width back. */
function isCancelledSpace({ pens, starts, ends, baselines, count }: GlyphList, index: number): boolean {
  const slack = CANCELLED_SPACE * pens[index].fontSize;
  return (
    index + 1 < count &&
    Math.abs(starts[index + 1] - starts[index]) < slack &&
    Math.abs(starts[index] - ends[index - 1]) < slack &&
    baselines[index + 1] === baselines[index]
  );
}

/** Across a change of font, size or baseline. */
function continuesWord({ glyphs, pens, baselines }: GlyphList, first: number, last: number, next: number): boolean {
  const before = pens[last];
  const after = pens[next];
  if (!haveSameDirection(before, after)) return false;
  const size = Math.max(before.fontSize, after.fontSize);
  if (size > MAX_SIZE_RATIO * Math.min(before.fontSize, after.fontSize)) return false;
  const drop = (baselines[next] - baselines[last]) / size;
  if (Math.abs(drop) <= SAME_BASELINE) return true;
  if (Math.abs(drop) > MAX_SHIFT) return false;
  if (glyphs[last].kind === MARK || glyphs[next].kind === MARK) return true;
  // A raised note mark is a word of its own, to be attached later. The power of a unit is not.
  if (drop > 0)
    return (
      before.fontSize >= after.fontSize ||
      !(
        /[\p{L}\p{N}]/u.test(glyphs[next].text) ||
        (baselines[first] === baselines[last] && pens[first].fontSize < after.fontSize)
      )
    );
  if (after.fontSize >= before.fontSize || !/\d/.test(glyphs[next].text)) return true;
  const isShort = last - first < MAX_UNIT_LETTERS || !/\p{L}/u.test(glyphs[last - MAX_UNIT_LETTERS].text);
  return isShort && /\p{L}/u.test(glyphs[last].text);
}

/** Text on a curve turns a little at each glyph, so its glyphs meet on the page though their frames differ. */
function followsCurve({ glyphs, pens, starts, ends, baselines }: GlyphList, next: number): boolean {
  const before = pens[next - 1];
  const after = pens[next];
  if (
    before === after ||
    haveSameDirection(before, after) ||
    (glyphs[next - 1].kind & (SPACE | MARK | RIGHT_TO_LEFT)) !== 0
  )
    return false;
  if (before.dx * after.dx + before.dy * after.dy < MIN_CURVE_COSINE) return false;
  const x =
    starts[next] * after.dx -
    baselines[next] * after.dy -
    (ends[next - 1] * before.dx - baselines[next - 1] * before.dy);
  const y =
    starts[next] * after.dy +
    baselines[next] * after.dx -
    (ends[next - 1] * before.dy + baselines[next - 1] * before.dx);
  return Math.hypot(x, y) <= WORD_GAP * after.fontSize;
}

function haveSameDirection(a: Pen, b: Pen): boolean {
  return Math.abs(a.dx - b.dx) + Math.abs(a.dy - b.dy) <= SAME_DIRECTION;
}

function readWord(list: GlyphList, first: number, end: number, intricate: Stretch[]): Word {
  const { glyphs, pens, starts, ends, baselines } = list;
  let kinds = 0;
  let left = starts[first];
  let right = ends[first];
  let isMixed = false;
  // The largest glyph sets the style; among equals the middle one does, since punctuation is often styled apart.
  let main = (first + end - 1) >> 1;
  for (let index = first; index < end; index++) {
    kinds |= glyphs[index].kind;
    if (starts[index] < left) left = starts[index];
    if (ends[index] > right) right = ends[index];
    if (pens[index] === pens[main] && baselines[index] === baselines[main]) continue;
    isMixed = true;
    if (pens[index].fontSize > pens[main].fontSize) main = index;
  }
  list.kinds |= kinds;
  const text = textOf(list, first, end, kinds);
  while (glyphs[main].kind === MARK && main + 1 < end) main++;
  const pen = pens[main];
  const word = placeWord(text, pen, left, right, baselines[main]);
  word.isUnmapped = (kinds & UNMAPPED) !== 0;
  if (isMixed || kinds & (MATH | MARK)) intricate.push({ word, first, end });
  if (isMixed && (kinds & RIGHT_TO_LEFT) === 0) styleWord(word, list, first, end, main, spellerOf(list, kinds));
  else if (pen.struck || pen.url) word.inlines = [textRun(text, decoratedStyle(pen))];
  return word;
}

function spellerOf(list: GlyphList, kinds: number): (first: number, end: number) => string {
  return (first, end) => textOf(list, first, end, kinds);
}

function textOf(list: GlyphList, first: number, end: number, kinds: number): string {
  if (kinds & (MARK | RIGHT_TO_LEFT)) return spellWord(list, first, end, kinds);
  const { glyphs } = list;
  let text = "";
  for (let index = first; index < end; index++) text += glyphs[index].text;
  return text;
}

/** Formulas are read from these, after the list has gone on to another page. */
function keepGlyphs(list: GlyphList, { word, first, end }: Stretch): void {
  const { glyphs, pens, starts, ends, baselines } = list;
  if (pens[first].dx !== 1) return;
  word.glyphs = [];
  for (let index = first; index < end; index++) {
    const { text, kind, depth } = glyphs[index];
    const { fontSize, font } = pens[index];
    list.hasFormulas ||= kind === MATH && font.math !== "shared";
    if (text)
      word.glyphs.push({
        text,
        x0: starts[index],
        x1: ends[index],
        baseline: baselines[index],
        fontSize,
        font,
        isMath: kind === MATH,
        depth,
      });
  }
}

/** Turns a word's extent from its pen's frame back to the page's. */
function placeWord(text: string, pen: Pen, left: number, right: number, baseline: number): Word {
  const { dx, dy, fontSize: size, rotation } = pen;
  const along = (left + right) / 2;
  const across = baseline + (0.5 - pen.ascent) * size;
  const x = along * dx - across * dy;
  const y = along * dy + across * dx;
  const halfWidth = (Math.abs(dx) * (right - left) + Math.abs(dy) * size) / 2;
  const halfHeight = (Math.abs(dy) * (right - left) + Math.abs(dx) * size) / 2;
  placed.x0 = x - halfWidth;
  placed.top = y - halfHeight;
  placed.x1 = x + halfWidth;
  placed.bottom = y + halfHeight;
  return createWord(text, placed, rotation % 180 === 0 ? along * dy + baseline * dx : along * dx - baseline * dy, pen);
}
