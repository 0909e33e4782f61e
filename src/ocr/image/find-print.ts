import { grow, heightOf, intersect, widthOf } from "../../layout/rects.ts";
import { boundsOf, type Rect } from "../../model/geometry.ts";
import type { Grey } from "../../pixels/grey.ts";
import { type Blot, findBlots, inkLevelOf, isDash, isSolid } from "./find-blots.ts";
import { findTilt } from "./find-tilt.ts";

/** In pixels. */
const MIN_LETTER_HEIGHT = 5;
const CELL_SIZE = 32;
/** In heights of a letter. */
const MAX_LETTER_GAP = 0.6;
const MAX_BASELINE_DRIFT = 0.15;
const MARGIN = 1;
/** Letters that touch make one blot, as long as a word. */
const MAX_BLOT_ASPECT = 12;
const MIN_WORD_ASPECT = 1.8;
const MIN_WORD_BLOTS = 3;
/** The small print sets the size, since large print survives shrinking. */
const SMALL_PRINT_SHARE = 0.25;

/** What can be told of the text in an image without reading it. */
export interface Print {
  /** Of the runs of letters on a common baseline. */
  wordCount: number;
  /** The share of the ink that is in those, leaving aside frames and other large shapes. */
  wordShare: number;
  /** The share of the image that is ink. */
  inkShare: number;
  isSideways: boolean;
  /** The small clockwise turn, in degrees, that makes its lines level or plumb. */
  tilt: number;
  /** That of capitals, in pixels. */
  letterHeight: number;
  /** Of all that is printed, with a margin. */
  bounds: Rect;
}

/** Undefined when nothing in the image is shaped like a word. */
export function findPrint(image: Grey): Print | undefined {
  const blots = findBlots(image, inkLevelOf(image)).filter(
    (blot) => Math.max(widthOf(blot), heightOf(blot)) >= MIN_LETTER_HEIGHT,
  );
  const level = findWords(blots);
  const plumb = findWords(blots.map((blot) => ({ ...transpose(blot), pixelCount: blot.pixelCount })));
  const isSideways = plumb.flat().length > level.flat().length;
  const runs = isSideways ? plumb : level;
  if (runs.length === 0) return undefined;

  const letterHeight = smallPrintHeight(runs);
  const ink = boundsOf(blots.filter((blot) => Math.max(widthOf(blot), heightOf(blot)) >= letterHeight / 2));
  const margin = MARGIN * letterHeight;
  const bounds = intersect({ x0: 0, top: 0, x1: image.width, bottom: image.height }, grow(ink, margin));
  const letters = runs.flat();
  const small = blots.filter((blot) => Math.max(widthOf(blot), heightOf(blot)) <= MAX_BLOT_ASPECT * letterHeight);
  // Transposing turns a tilt the other way.
  const tilt = findTilt(letters, letterHeight) * (isSideways ? -1 : 1) || 0;
  const inkShare = inkOf(blots) / image.data.length;
  return {
    inkShare,
    wordCount: runs.length,
    wordShare: inkOf(letters) / inkOf(small),
    isSideways,
    tilt,
    letterHeight,
    bounds,
  };
}

/** A word counts by its size, so that rows of dots and specks count for little. */
function smallPrintHeight(words: Blot[][]): number {
  const sizes = words.map((word) => ({ height: Math.max(...word.map(heightOf)), count: word.length }));
  let rest = SMALL_PRINT_SHARE * sizes.reduce((sum, { height, count }) => sum + height * count, 0);
  for (const { height, count } of sizes.sort((a, b) => a.height - b.height)) {
    rest -= height * count;
    if (rest <= 0) return height;
  }
  return MIN_LETTER_HEIGHT;
}

function inkOf(blots: Blot[]): number {
  return blots.reduce((sum, { pixelCount }) => sum + pixelCount, 0);
}

/** Chains each blot to the like one close on its right. */
function findWords(blots: Blot[]): Blot[][] {
  const letters = blots
    .filter((blot) => heightOf(blot) >= MIN_LETTER_HEIGHT && widthOf(blot) <= MAX_BLOT_ASPECT * heightOf(blot))
    .filter((blot) => !isDash(blot))
    .sort((a, b) => a.x0 - b.x0);
  const cells = new Map<number, Blot[]>();
  for (const letter of letters) {
    const key = cellKey(letter.x0, (letter.top + letter.bottom) / 2);
    cells.get(key)?.push(letter) ?? cells.set(key, [letter]);
  }
  const chained = new Set<Blot>();
  const words: Blot[][] = [];
  for (const first of letters) {
    const word: Blot[] = [];
    for (let next: Blot | undefined = first; next && !chained.has(next); next = nextLetter(next, cells)) {
      word.push(next);
      chained.add(next);
    }
    if (isWord(word)) words.push(word);
  }
  return words;
}

function nextLetter(letter: Blot, cells: Map<number, Blot[]>): Blot | undefined {
  const height = heightOf(letter);
  const [from, to] = [letter.x1 - Math.min(height, widthOf(letter)) / 3, letter.x1 + MAX_LETTER_GAP * height];
  let nearest: Blot | undefined;
  for (let x = from; x < to + CELL_SIZE; x += CELL_SIZE) {
    for (let y = letter.top; y < letter.bottom + CELL_SIZE; y += CELL_SIZE) {
      for (const other of cells.get(cellKey(x, y)) ?? []) {
        if (other.x0 < from || other.x0 > (nearest?.x0 ?? to)) continue;
        const shared = Math.min(letter.bottom, other.bottom) - Math.max(letter.top, other.top);
        if (shared >= Math.max(height, heightOf(other)) / 2) nearest = other;
      }
    }
  }
  return nearest;
}

/** Most neighbouring letters share their top or their foot, which the specks of a photograph do only by chance. */
function isWord(blots: Blot[]): boolean {
  if (blots.length < MIN_WORD_BLOTS || blots.every(isSolid)) return false;
  const bounds = boundsOf(blots);
  const aligned = blots.slice(1).filter((blot, index) => {
    const drift = Math.min(Math.abs(blot.bottom - blots[index].bottom), Math.abs(blot.top - blots[index].top));
    return drift <= MAX_BASELINE_DRIFT * heightOf(blot);
  });
  return widthOf(bounds) >= MIN_WORD_ASPECT * heightOf(bounds) && aligned.length > (blots.length - 1) / 2;
}

function cellKey(x: number, y: number): number {
  return Math.floor(x / CELL_SIZE) * 4096 + Math.floor(y / CELL_SIZE);
}

function transpose({ x0, top, x1, bottom }: Rect): Rect {
  return { x0: top, top: x0, x1: bottom, bottom: x1 };
}
