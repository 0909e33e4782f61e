import { createWord } from "../layout/words/create-word.ts";
import type { Rect, Rotation } from "../model/geometry.ts";
import type { FontStyle, Word } from "../model/page-content.ts";
import { UNSPACED } from "../model/scripts.ts";
import type { Line } from "./engine.ts";

/** How the upright image that was read lies on the page. */
export interface Placement {
  rotation: Rotation;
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

/** In ems. Full-width punctuation leaves most of its square blank. */
const MAX_UNSPACED_GAP = 1.2;

type ReadWord = Pick<Line["words"][number], "text" | "confidence" | "bbox">;

export function toWords(lines: Line[], placement: Placement): Word[] {
  const sizes = steadySizes(lines.map((line) => ({ size: sizeOf(line), weight: line.text.length })));
  return lines.flatMap((line, index) => {
    const size = sizes[index];
    const fontSize = Math.max(1, Math.round((size * placement.pointsPerPixel) / SIZE_STEP_POINTS)) * SIZE_STEP_POINTS;
    const baseline = placement.toBaseline(baselineAt(line, (line.bbox.x0 + line.bbox.x1) / 2));
    return joinUnspaced(line.words, size).flatMap(({ text, confidence, bbox: { x0, x1 } }) => {
      const y = baselineAt(line, (x0 + x1) / 2);
      const box = placement.toPage({ x0, top: y - size * BOX_ASCENT, x1, bottom: y + size * BOX_DESCENT });
      const style = { rotation: placement.rotation, fontSize, font: FONT, color: 0, markId: -1 };
      const letters = text.replace(/\s/g, "");
      return letters ? [createWord(letters, box, baseline, { ...style, confidence: confidence / 100 })] : [];
    });
  });
}

/** Tesseract gives each Chinese character or two as a word. */
function joinUnspaced(words: ReadWord[], em: number): ReadWord[] {
  const joined: ReadWord[] = [];
  for (const { text, confidence, bbox } of words) {
    const last = joined.at(-1);
    const isUnspaced = last && UNSPACED.test(last.text.slice(-1)) && UNSPACED.test(text[0]);
    if (!isUnspaced || bbox.x0 - last.bbox.x1 > MAX_UNSPACED_GAP * em) {
      joined.push({ text, confidence, bbox: { ...bbox } });
      continue;
    }
    last.confidence = (last.confidence * last.text.length + confidence * text.length) / (last.text + text).length;
    last.text += text;
    last.bbox.x1 = Math.max(last.bbox.x1, bbox.x1);
  }
  return joined;
}

function baselineAt({ baseline: { x0, y0, x1, y1 } }: Line, x: number): number {
  return x1 === x0 ? y0 : y0 + ((y1 - y0) * (x - x0)) / (x1 - x0);
}

/** The em in pixels, from how far the words rise above the baseline. */
function sizeOf(line: Line): number {
  for (const [letters, height] of LETTER_HEIGHTS) {
    const words = line.words.filter(({ text }) => letters.test(text));
    const rise = lowerMedian(words.map(({ bbox }) => baselineAt(line, (bbox.x0 + bbox.x1) / 2) - bbox.y0));
    if (rise > 0) return rise / height;
  }
  return line.rowAttributes.rowHeight;
}

function lowerMedian(values: number[]): number {
  return values.toSorted((a, b) => a - b)[(values.length - 1) >> 1];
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
