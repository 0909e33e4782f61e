import type { Rect } from "../../model/geometry.ts";
import { contains, intersects } from "../rects.ts";
import { WORD_GAP } from "./build-words.ts";
import { SPACE } from "./glyph.ts";
import type { GlyphList } from "./glyph-list.ts";
import { encloses, type Outline } from "./outline.ts";
import { RowIndex } from "./row-index.ts";
import { type Run, runOf } from "./runs.ts";

/** Something painted, besides text. */
export interface Coat extends Rect {
  /** How many glyphs were drawn before it. */
  time: number;
  /** 0xRRGGBB for an opaque rectangle of one known colour, else one of the two below. */
  color: number;
  /** For an opaque shape or line that is no rectangle, the polygons that it paints over. */
  solids: Outline[] | undefined;
  isStroke: boolean;
}

/** An opaque rectangle whose colour is not worked out. */
export const SOME_COLOR = -1;
/** A picture, a curved shape, or anything that lets through what is behind it. */
export const UNKNOWN_PAINT = -2;

const PAPER = 0xffffff;
/** Of 255, in each channel. */
const SAME_COLOR = 4;
/** In ems: a letter's ink stops short of its advance. */
const COVER_SLACK = 0.12;
const LARGER_TYPE = 1.5;
/** In ems. */
const MAX_PATCH_HEIGHT = 3;
/** Keeps a crowded page linear. */
const MAX_COATS_SEARCHED = 32;

/** Which glyphs no reader sees, being painted over, clear, or in the colour of what is behind them. In doubt, a glyph shows. */
export function findHiddenGlyphs(list: GlyphList, runs: Run[], coats: Coat[], rules: Rect[]): Uint8Array | undefined {
  const index = new RowIndex(coats);
  let others: RowIndex<Rect | Run> | undefined;
  let hidden: Uint8Array | undefined;
  let blending = 0;
  const neighbours = (word: Run): (Rect | Run)[] | undefined => {
    others ??= new RowIndex([...runs, ...rules]);
    return others.near(word);
  };
  for (const run of runs) {
    if (run.pen.paint?.isInvisible || (coats.length === 0 && !isSameColor(run.pen.color, PAPER))) continue;
    const near = index.near(run);
    if (!near || !mayBeHidden(run, near)) continue;
    for (const word of wordsOf(list, run)) {
      const over = index.near(word) ?? [];
      const patch = over.find((coat) => isPatch(coat, word) && contains(coat, word, COVER_SLACK * word.pen.fontSize));
      const isReplaced = patch && neighbours(word)?.some((other) => replaces(other, word, patch));
      if (!isReplaced && !isCovered(list, word, over)) {
        if (!blendsIn(list, word, over)) continue;
        if (neighbours(word)?.some((other) => mayBeBackdrop(list, other, word)) ?? true) continue;
        blending += word.end - word.first;
      }
      hidden ??= new Uint8Array(list.count);
      hidden.fill(1, word.first, word.end);
    }
  }
  for (const word of list.hasClearInk ? findStrayWords(list, runs, index, neighbours) : []) {
    blending += word.end - word.first;
    hidden ??= new Uint8Array(list.count);
    hidden.fill(1, word.first, word.end);
  }
  // Nobody makes a page of nothing but unseen text, so its backdrop has been missed.
  const isAllUnseen =
    blending > 0 && blending === list.glyphs.slice(0, list.count).filter(({ kind }) => kind !== SPACE).length;
  return isAllUnseen ? undefined : hidden;
}

/** The words in clear ink that stand for nothing. Most of a scan's layer lies on its picture, and then all of it stays. */
function findStrayWords(
  list: GlyphList,
  runs: Run[],
  coats: RowIndex<Coat>,
  neighbours: (word: Run) => (Rect | Run)[] | undefined,
): Run[] {
  const words = runs.filter(isClear).flatMap((run) => wordsOf(list, run));
  const stray = words.filter(
    (word) =>
      coats.near(word)?.every((coat) => coat.color !== UNKNOWN_PAINT && !contains(word, coat, word.pen.fontSize)) &&
      neighbours(word)?.every((other) => "pen" in other && isClear(other)),
  );
  return 2 * stray.length >= words.length ? stray : [];
}

function isClear({ pen: { paint } }: Run): boolean {
  return paint?.opacity === 0 && paint.isInvisible;
}

/** Whether one of the latest coats hides a glyph. */
export function isPaintedOver(list: GlyphList, glyph: number, coats: Coat[]): boolean {
  if (coats.length === 0 || coats[coats.length - 1].time <= glyph) return false;
  const run = runOf(list, glyph, glyph + 1);
  const over = coats.slice(-MAX_COATS_SEARCHED).filter((coat) => intersects(coat, run, 0));
  return isCovered(list, run, over);
}

/** A small picture or rounded shape over text. It may be clear, so only other text in the same place shows that it hides any. */
function isPatch(coat: Coat, run: Run): boolean {
  return (
    coat.color === UNKNOWN_PAINT &&
    coat.time > run.first &&
    coat.bottom - coat.top < MAX_PATCH_HEIGHT * run.pen.fontSize
  );
}

function replaces(other: Rect | Run, word: Run, patch: Coat): boolean {
  if (!("pen" in other) || other.first < patch.time || other.pen.paint?.isInvisible) return false;
  const { fontSize } = word.pen;
  return (
    Math.abs(other.baseline - word.baseline) < fontSize / 4 &&
    other.pen.fontSize < LARGER_TYPE * fontSize &&
    Math.min(other.x1, word.x1) - Math.max(other.x0, word.x0) > Math.max(fontSize, word.x1 - word.x0) / 2
  );
}

function mayBeHidden(run: Run, coats: Coat[]): boolean {
  const { color } = run.pen;
  for (const coat of coats) {
    if (
      coat.time > run.first
        ? coat.color !== UNKNOWN_PAINT || coat.solids || isPatch(coat, run)
        : isSameColor(coat.color, color)
    )
      return true;
  }
  return isSameColor(color, PAPER);
}

function wordsOf(list: GlyphList, run: Run): Run[] {
  const words: Run[] = [];
  for (let first = run.first, end = first + 1; first < run.end; first = end++) {
    if (list.glyphs[first].kind === SPACE) continue;
    while (end < run.end && list.glyphs[end].kind !== SPACE && Math.abs(list.gapBefore(end)) <= WORD_GAP) end++;
    words.push(runOf(list, first, end));
  }
  return words;
}

/** A picture drawn over the cover may well show the same words. */
function isCovered(list: GlyphList, word: Run, coats: Coat[]): boolean {
  const drawn = Math.max(word.end - 1, list.redrawn.get(word.first) ?? 0);
  const cover = coats.find((coat) => coat.time > drawn && blotsOut(coat, word));
  const mayShowWords = (coat: Coat): boolean => coat.color === UNKNOWN_PAINT && !coat.isStroke && !blotsOut(coat, word);
  return cover !== undefined && !coats.some((coat) => coat.time >= cover.time && mayShowWords(coat));
}

function blotsOut(coat: Coat, word: Run): boolean {
  const slack = COVER_SLACK * word.pen.fontSize;
  if (!contains(coat, word, slack)) return false;
  return coat.color !== UNKNOWN_PAINT || coat.solids?.some((outline) => encloses(outline, word, slack)) === true;
}

function blendsIn(list: GlyphList, word: Run, coats: Coat[]): boolean {
  if (!word.pen.isFlat || list.redrawn.has(word.first)) return false;
  const ground = coats.findLastIndex(
    (coat) =>
      coat.time <= word.first && coat.color !== UNKNOWN_PAINT && contains(coat, word, COVER_SLACK * word.pen.fontSize),
  );
  const isAlike = (coat: Coat): boolean =>
    isSameColor(coat.color, word.pen.color) ||
    Math.min(coat.x1 - word.x0, word.x1 - coat.x0) < COVER_SLACK * word.pen.fontSize;
  if (ground < 0) return isSameColor(PAPER, word.pen.color) && coats.every(isAlike);
  return isAlike(coats[ground]) && coats.every((coat) => coat.time < coats[ground].time || isAlike(coat));
}

/** A gradient is often many thin strips, and a white digit may stand on a black dingbat. */
function mayBeBackdrop(list: GlyphList, other: Rect | Run, word: Run): boolean {
  if (!("pen" in other)) return true;
  if (other.pen.color === word.pen.color || Math.min(other.x1, word.x1) - Math.max(other.x0, word.x0) < 1) return false;
  const isLettering = list.glyphs.slice(other.first, other.end).some(({ text }) => /[\p{L}\p{N}]/u.test(text));
  return !isLettering || other.end - other.first === 1 || other.pen.fontSize > LARGER_TYPE * word.pen.fontSize;
}

function isSameColor(a: number, b: number): boolean {
  return (
    a >= 0 &&
    Math.abs((a >> 16) - (b >> 16)) <= SAME_COLOR &&
    Math.abs(((a >> 8) & 0xff) - ((b >> 8) & 0xff)) <= SAME_COLOR &&
    Math.abs((a & 0xff) - (b & 0xff)) <= SAME_COLOR
  );
}
