import { centreOf } from "../../layout/rects.ts";
import { boundsOf, type Rect } from "../../model/geometry.ts";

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
  const extent = boundsOf(letters);
  let best = 0;
  let reach = MAX_SKEW_DEGREES;
  for (const step of SEARCH_STEPS) {
    const count = Math.round(reach / step);
    const angles = Array.from({ length: 2 * count + 1 }, (_, i) => best + (i - count) * step);
    const scores = angles.map((angle) => sharpness(letters, extent, angle, BAND_HEIGHT * letterHeight));
    const top = Math.max(...scores);
    if (top > scores[count]) best = angles[scores.indexOf(top)];
    reach = step;
  }
  return Math.abs(best) < MIN_SKEW_DEGREES ? 0 : best;
}

/** Each edge is shared between the two bands nearest to it, so that no angle gains by whole pixels. */
function sharpness(letters: Rect[], extent: Rect, degrees: number, bandHeight: number): number {
  const slope = Math.tan((degrees * Math.PI) / 180);
  const drift = Math.ceil((Math.abs(slope) * extent.x1) / bandHeight);
  const bands = new Float64Array(Math.ceil(extent.bottom / bandHeight) + 2 * drift + 3);
  function add(y: number): void {
    const band = Math.floor(y);
    bands[drift + band] += band + 1 - y;
    bands[drift + band + 1] += y - band;
  }
  for (const letter of letters) {
    const rise = slope * centreOf(letter);
    add((letter.top + rise) / bandHeight);
    add((letter.bottom + rise) / bandHeight);
  }
  let sum = 0;
  for (let band = 1; band < bands.length; band++) sum += bands[band - 1] * (bands[band - 1] + bands[band]);
  return sum;
}
