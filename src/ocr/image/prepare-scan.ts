import { type Grey, scaleGrey } from "../../pixels/grey.ts";
import { evenLight } from "./even-light.ts";
import { findPrint, type Print } from "./find-print.ts";

/** In pixels. Tesseract misses letters that are much smaller, and only spends time on larger ones. */
const MIN_LETTER_HEIGHT = 22;
const MAX_LETTER_HEIGHT = 24;
const MAX_ENLARGEMENT = 4;
/** A little over an A4 page at 300 DPI. */
export const MAX_PIXELS = 9_000_000;
export const MAX_SIDE_PIXELS = 30_000;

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
  const [width, height] = [bounds.x1 - bounds.x0, bounds.bottom - bounds.top];
  const scale = Math.min(
    Math.min(Math.max(letterHeight, MIN_LETTER_HEIGHT), MAX_LETTER_HEIGHT) / letterHeight,
    MAX_ENLARGEMENT,
    Math.sqrt(MAX_PIXELS / (width * height)),
    MAX_SIDE_PIXELS / Math.max(width, height),
  );
  return { ...print, image: await scaleGrey(even, bounds, scale) };
}
