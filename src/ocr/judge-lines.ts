import { textLength } from "../layout/lists.ts";
import type { ReadLine } from "./lines/read-lines.ts";
import { confidenceOf } from "./read-word.ts";

const SURE = 0.8;
const MIN_LINE_CONFIDENCE = 0.45;

/** Texture in a photograph is often read, with confidence, as one or two characters, and seldom as more. */
const REAL_WORD = /[\p{L}\p{N}]{3}|[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]|\d[.,:]\d/u;
/** What a lone speck or stroke is seldom read as: a table's figure, or a sign that stands before one. */
const LONE_WORD = /\d|\p{L}{2}|^[\p{Lu}\p{Lo}\p{Sc}%#&]/u;
const MIN_SURE_LETTERS = 4;
/** With fewer letters than this, an image is a picture with a label or two, and the rest is likelier noise than text. */
const MIN_PAGE_LETTERS = 60;
const MIN_UPRIGHT_LETTERS = 8;
const MIN_UPRIGHT_SHARE = 0.35;

/** How many characters stand in words that were read with confidence. */
export function sureLetters(lines: ReadLine[]): number {
  return textLength(
    lines.flatMap((line) => line.words).filter((word) => word.confidence >= SURE && REAL_WORD.test(word.text)),
  );
}

/** Text that is sideways or upside down is read as doubtful nonsense. */
export function looksUpright(lines: ReadLine[]): boolean {
  const letters = textLength(lines.flatMap((line) => line.words));
  return sureLetters(lines) >= Math.max(MIN_UPRIGHT_LETTERS, letters * MIN_UPRIGHT_SHARE);
}

export function dropNoise(lines: ReadLine[]): ReadLine[] {
  const letters = sureLetters(lines);
  if (letters < MIN_SURE_LETTERS) return [];
  const least = letters < MIN_PAGE_LETTERS ? SURE : MIN_LINE_CONFIDENCE;
  function isText(line: ReadLine): boolean {
    const { words } = line;
    if (sureLetters([line]) > 0) return true;
    const isWord = words.some(({ text }) => REAL_WORD.test(text));
    return words.some(({ text }) => LONE_WORD.test(text)) && confidenceOf(words) >= (isWord ? least : SURE);
  }
  return lines.filter(isText);
}
