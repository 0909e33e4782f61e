import { type Grey, scaleGrey } from "../../pixels/grey.ts";
import { clearGrounds } from "./clear-grounds.ts";
import { affordableScale } from "./draw-grey.ts";
import { evenLight } from "./even-light.ts";
import { findPrint, type Print } from "./find-print.ts";

/** In pixels. About the size at which lines are read. Larger letters only take time. */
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
  await clearGrounds(source, even, letterHeight);
  const wanted = Math.min(Math.max(letterHeight, MIN_LETTER_HEIGHT), MAX_LETTER_HEIGHT) / letterHeight;
  const scale = affordableScale(Math.min(wanted, MAX_ENLARGEMENT), bounds);
  return { ...print, letterHeight: letterHeight * scale, image: await scaleGrey(even, bounds, scale) };
}
