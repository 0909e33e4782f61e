import type { Line } from "./engine.ts";

/** Tesseract's confidences run from 0 to 100. */
const SURE = 80;
const MIN_LINE_CONFIDENCE = 35;

/** Texture in a photograph is often read, with confidence, as one or two characters, and seldom as more. */
const REAL_WORD = /[\p{L}\p{N}]{3}|[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]|\d[.,:]\d/u;
const MIN_SURE_LETTERS = 4;
/** With fewer letters than this, an image is a picture with a label or two, and the rest is likelier noise than text. */
const MIN_PAGE_LETTERS = 60;
const MIN_UPRIGHT_LETTERS = 8;
const MIN_UPRIGHT_SHARE = 0.35;

/** How many characters stand in words that were read with confidence. */
export function sureLetters(lines: Line[]): number {
  return lengthOf(
    lines.flatMap((line) => line.words).filter((word) => word.confidence >= SURE && REAL_WORD.test(word.text)),
  );
}

/** Text that is sideways or upside down is read as doubtful nonsense. */
export function looksUpright(lines: Line[]): boolean {
  const letters = lengthOf(lines.flatMap((line) => line.words));
  return sureLetters(lines) >= Math.max(MIN_UPRIGHT_LETTERS, letters * MIN_UPRIGHT_SHARE);
}

export function dropNoise(lines: Line[]): Line[] {
  const letters = sureLetters(lines);
  if (letters < MIN_SURE_LETTERS) return [];
  const isText = (line: Line): boolean =>
    sureLetters([line]) > 0 || line.confidence >= (letters < MIN_PAGE_LETTERS ? SURE : MIN_LINE_CONFIDENCE);
  return lines.filter(isText);
}

function lengthOf(words: { text: string }[]): number {
  return words.reduce((sum, word) => sum + word.text.length, 0);
}
