import { type Grey, scaleGrey } from "../../pixels/grey.ts";
import { affordableScale } from "./draw-grey.ts";
import { evenLight } from "./even-light.ts";
import { findPrint, type Print } from "./find-print.ts";

/** In pixels. Tesseract misses letters that are much smaller, and only spends time on larger ones. */
const MIN_LETTER_HEIGHT = 22;
const MAX_LETTER_HEIGHT = 24;
const MAX_ENLARGEMENT = 4;

export interface Scan extends Print {
  /** The part of the source within `bounds`, black on white, with letters of a size that reads well. */
  image: Grey;
}

/** Undefined when the source shows no print. */
export async function prepareScan(source: Grey): Promise<Scan | undefined> {
  const even = evenLight(source);
  const print = findPrint(even);
  if (!print) return undefined;
  const { bounds, letterHeight } = print;
  const wanted = Math.min(Math.max(letterHeight, MIN_LETTER_HEIGHT), MAX_LETTER_HEIGHT) / letterHeight;
  const scale = affordableScale(Math.min(wanted, MAX_ENLARGEMENT), bounds);
  return { ...print, image: await scaleGrey(even, bounds, scale) };
}
