import { quantile } from "../layout/lists.ts";
import { createWord } from "../layout/words/create-word.ts";
import type { Rect, Rotation } from "../model/geometry.ts";
import type { FontStyle, Word } from "../model/page-content.ts";
import { UNSPACED } from "../model/scripts.ts";
import type { ReadLine } from "./lines/read-lines.ts";
import { baselineAt } from "./lines/text-line.ts";
import { confidenceOf, type ReadWord } from "./read-word.ts";

/** How the upright image that was read lies on the page. */
export interface Placement {
  rotation: Rotation;
  /** The clockwise turn, in degrees, that levelled the image. */
  tilt: number;
  pointsPerPixel: number;
  /** Moves a box of the image to where its centre is on the page. */
  toPage(box: Rect): Rect;
  /** Gives a height in the image as a Word's baseline, as if the page had no skew, so that a line's words agree. */
  toBaseline(y: number): number;
}

const FONT: FontStyle = { name: null, bold: false, italic: false, monospace: false };

/** In ems, for common text faces: how far a word rises if it has one of these letters and none that is listed earlier. */
const LETTER_HEIGHTS: [RegExp, number][] = [
  [/[\p{Lu}\p{Lo}\dbdfhijkl]/u, 0.71],
  [/t/, 0.62],
  [/[a-z]/, 0.48],
];
const BOX_ASCENT = 0.8;
const BOX_DESCENT = 0.2;

/** Sizes this close to a more common one differ only by measurement. */
const SIZE_TOLERANCE = 0.14;
const SIZE_STEP_POINTS = 0.5;

/** In ems. A wider gap parts two cells of a table. */
const MAX_UNSPACED_GAP = 0.8;

export function toWords(lines: ReadLine[], placement: Placement): Word[] {
  const sizes = steadySizes(lines.map((line) => ({ size: sizeOf(line), weight: line.letters.length })));
  return lines.flatMap((line, index) => {
    const size = sizes[index];
    const fontSize = Math.max(1, Math.round((size * placement.pointsPerPixel) / SIZE_STEP_POINTS)) * SIZE_STEP_POINTS;
    const lean = (Math.atan(line.slope) * 180) / Math.PI - placement.tilt;
    const baseline = placement.toBaseline(baselineAt(line, (line.x0 + line.x1) / 2));
    return [...bulletOf(line), ...joinUnspaced(line.words, size)].map(({ text, confidence, x0, x1 }) => {
      const y = baselineAt(line, (x0 + x1) / 2);
      const box = placement.toPage({ x0, top: y - size * BOX_ASCENT, x1, bottom: y + size * BOX_DESCENT });
      const style = { rotation: placement.rotation, fontSize, font: FONT, color: 0, markId: -1 };
      return createWord(text, box, baseline, { ...style, confidence, lean });
    });
  });
}

function bulletOf({ bullet, words }: ReadLine): ReadWord[] {
  return bullet ? [{ text: "•", confidence: confidenceOf(words), x0: bullet.x0, x1: bullet.x1 }] : [];
}

/** Tesseract gives each Chinese character or two as a word. */
function joinUnspaced(words: ReadWord[], em: number): ReadWord[] {
  const joined: ReadWord[] = [];
  for (const word of words) {
    const last = joined.at(-1);
    const isUnspaced = last && UNSPACED.test(last.text.slice(-1)) && UNSPACED.test(word.text[0]);
    if (isUnspaced && (word.x0 - last.x1 <= MAX_UNSPACED_GAP * em || /\p{P}$/u.test(last.text))) {
      const confidence = confidenceOf([last, word]);
      Object.assign(last, { text: last.text + word.text, confidence, x1: Math.max(last.x1, word.x1) });
    } else joined.push({ ...word });
  }
  return joined;
}

/** The em in pixels, from how far the words rise above the baseline. */
function sizeOf(line: ReadLine): number {
  function riseOf({ x0, x1 }: ReadWord): number {
    const letters = line.letters.filter((letter) => letter.x0 < x1 && x0 < letter.x1);
    return Math.max(0, ...letters.map((letter) => baselineAt(line, letter.x0) - letter.top));
  }
  for (const [letters, height] of LETTER_HEIGHTS) {
    const rise = quantile(line.words.filter(({ text }) => letters.test(text)).map(riseOf), 0.45);
    if (rise > 0) return rise / height;
  }
  return line.rise / LETTER_HEIGHTS[0][1];
}

/** Gives each line the most common of the sizes that are near its own. */
function steadySizes(lines: { size: number; weight: number }[]): number[] {
  const weights = new Map<number, number>();
  for (const { size, weight } of lines) weights.set(Math.round(size), (weights.get(Math.round(size)) ?? 0) + weight);
  const isNear = (a: number, b: number): boolean => Math.abs(a - b) <= SIZE_TOLERANCE * b;
  const common: number[] = [];
  for (const [size] of [...weights].sort((a, b) => b[1] - a[1])) {
    if (!common.some((other) => isNear(size, other))) common.push(size);
  }
  return lines.map(({ size }) => common.find((other) => isNear(Math.round(size), other)) ?? size);
}
