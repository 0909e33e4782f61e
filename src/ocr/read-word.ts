import type Tesseract from "tesseract.js";
import { quantile, textLength } from "../layout/lists.ts";

/** Tesseract scales a word's doubt by this, and not a letter's. */
const LETTER_DOUBT_SCALE = 7;

/** Chinese and Japanese ones come as words of their own, with boxes that lie too far on. */
const CLOSING_MARK = /^[，。、；：！？]$/;

export interface ReadWord {
  text: string;
  /** From 0 to 1. */
  confidence: number;
  x0: number;
  x1: number;
}

/** The words of one line. Now and then Tesseract's box runs on over the next words, so each is held between them. */
export function toReadWords(words: Tesseract.Word[]): ReadWord[] {
  const shown = words.filter(({ text, symbols }) => text.trim() && symbols.length > 0);
  const middles = new Map(shown.map((word) => [word, middleOf(word)]));
  const across = [...middles].sort((a, b) => a[1] - b[1]).map(([word]) => word);
  const read = shown.map((word) => {
    const next = across.at(across.indexOf(word) + 1)?.bbox.x0 ?? 0;
    const { x0, x1 } = word.bbox;
    return {
      text: word.text.replace(/\s/g, ""),
      confidence: ownConfidence(word),
      x0,
      x1: next > x0 ? Math.min(x1, next) : x1,
    };
  });
  return read.filter((word, index) => {
    if (index === 0 || !CLOSING_MARK.test(word.text)) return true;
    (read.slice(0, index).findLast(({ text }) => !CLOSING_MARK.test(text)) ?? read[0]).text += word.text;
    return false;
  });
}

function middleOf({ symbols }: Tesseract.Word): number {
  return quantile(
    symbols.map(({ bbox }) => bbox.x0),
    0.5,
  );
}

/** Tesseract's figure is no higher than its confidence in the spaces beside the word, which wide ones lower. */
function ownConfidence({ confidence, symbols }: Tesseract.Word): number {
  const doubt = 100 - Math.min(...symbols.map((symbol) => symbol.confidence));
  return Math.max(confidence, 100 - LETTER_DOUBT_SCALE * doubt, 0) / 100;
}

/** The mean over their characters. */
export function confidenceOf(words: ReadWord[]): number {
  return words.reduce((sum, { text, confidence }) => sum + text.length * confidence, 0) / textLength(words);
}
