import { centreOf } from "../../layout/rects.ts";
import type { Rect } from "../../model/geometry.ts";

const MAX_SKEW_DEGREES = 10;
const SEARCH_STEPS = [0.25, 0.05];
/** Lines that lean less than this drift by under half their height across a page. */
const MIN_SKEW_DEGREES = 0.25;
/** In heights of a letter. */
const BAND_HEIGHT = 0.125;
const MIN_LETTERS = 12;

/** The small clockwise turn, in degrees, that puts the most letters' tops and feet on level lines. */
export function findTilt(letters: Rect[], letterHeight: number): number {
  if (letters.length < MIN_LETTERS) return 0;
  let best = 0;
  let reach = MAX_SKEW_DEGREES;
  for (const step of SEARCH_STEPS) {
    const count = Math.round(reach / step);
    const angles = Array.from({ length: 2 * count + 1 }, (_, i) => best + (i - count) * step);
    const scores = angles.map((angle) => sharpness(letters, angle, BAND_HEIGHT * letterHeight));
    const top = Math.max(...scores);
    if (top > scores[count]) best = angles[scores.indexOf(top)];
    reach = step;
  }
  return Math.abs(best) < MIN_SKEW_DEGREES ? 0 : best;
}

/** Each edge is shared between the two bands nearest to it, so that no angle gains by whole pixels. */
function sharpness(letters: Rect[], degrees: number, bandHeight: number): number {
  const slope = Math.tan((degrees * Math.PI) / 180);
  const bands = new Map<number, number>();
  const add = (band: number, weight: number): unknown => bands.set(band, (bands.get(band) ?? 0) + weight);
  for (const letter of letters) {
    for (const edge of [letter.top, letter.bottom]) {
      const y = (edge + slope * centreOf(letter)) / bandHeight;
      add(Math.floor(y), Math.floor(y) + 1 - y);
      add(Math.floor(y) + 1, y - Math.floor(y));
    }
  }
  let sum = 0;
  for (const [band, weight] of bands) sum += weight * (weight + (bands.get(band + 1) ?? 0));
  return sum;
}
