import type { ReaderSettings } from "../../model/settings.ts";
import type { Grey } from "../../pixels/grey.ts";
import { readWords } from "../engine.ts";
import type { ReadWord } from "../read-word.ts";
import { drawStrips, GAP, type Piece } from "./draw-strips.ts";
import { snapWords } from "./snap-words.ts";
import type { TextLine } from "./text-line.ts";

/** Its words' edges are in the scan's pixels too. */
export interface ReadLine extends TextLine {
  words: ReadWord[];
}

/** Tesseract is given lines alone, because its own layout is slow and passes over figures in tables and receipts. */
export async function readLines(
  scan: Grey,
  lines: TextLine[],
  letterHeight: number,
  settings: ReaderSettings,
): Promise<ReadLine[]> {
  const read: ReadLine[] = [];
  for (const { image, pieces } of drawStrips(scan, lines, letterHeight)) {
    const words = await readWords(image, settings);
    const tied = new Set(words.flatMap((word) => piecesTiedBy(word, pieces)));
    for (const piece of pieces) {
      const { line } = piece;
      if (tied.has(piece)) read.push(...(await readLines(scan, [line], letterHeight, settings)));
      else read.push({ ...line, words: withoutFalseQuote(snapWords(wordsIn(piece, words), line), line) });
    }
  }
  return read.map(withoutBorders).filter(({ words }) => words.length > 0);
}

/** A bar at either end of a line is what is left of a cell's border. */
function withoutBorders(line: ReadLine): ReadLine {
  const words = line.words.filter(({ text }, index) => text !== "|" || (index > 0 && index < line.words.length - 1));
  return { ...line, words };
}

/** Two cells' figures must not be read as one number, so lines that share a word are read again, each alone. */
function piecesTiedBy({ x0, x1 }: ReadWord, pieces: Piece[]): Piece[] {
  const touched = pieces.filter(
    ({ start, end }) => Math.min(x1, end) - Math.max(x0, start) >= Math.min(GAP, end - start) / 2,
  );
  return touched.length > 1 ? touched : [];
}

/** Tesseract often takes the blank before a capital for a quotation mark. A real one is a blot above the baseline. */
function withoutFalseQuote(words: ReadWord[], { letters: [first], x0, baseline, rise }: TextLine): ReadWord[] {
  if (first.x0 > x0 || first.bottom < baseline - rise / 3) return words;
  return words.map((word, index) => (index > 0 ? word : { ...word, text: word.text.replace(/^[‘“'"](?=.)/, "") }));
}

function wordsIn({ line, start, end, scale }: Piece, words: ReadWord[]): ReadWord[] {
  const toScan = (x: number): number => line.x0 + (Math.max(start, Math.min(x, end)) - start) / scale;
  return words
    .filter(({ x0, x1 }) => x0 + x1 >= 2 * start - GAP && x0 + x1 < 2 * end + GAP)
    .map((word) => ({ ...word, x0: toScan(word.x0), x1: toScan(word.x1) }));
}
