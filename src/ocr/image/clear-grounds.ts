import { areaOf, heightOf, widthOf } from "../../layout/rects.ts";
import type { Rect } from "../../model/geometry.ts";
import { cropGrey, type Grey, scaleGrey } from "../../pixels/grey.ts";
import { evenLight } from "./even-light.ts";
import { findBlots } from "./find-blots.ts";
import { findPrint } from "./find-print.ts";

/** In heights of a letter. Shrunk to pixels of this size, rules and print are pale, and a panel is still dark. */
const COARSE_PIXEL = 0.5;
const MIN_GROUND = { short: 1.4, long: 2.5 };
/** In pixels: a panel's edge is blurred with the paper. */
const EDGE = 2;
/** Anything darker may be taken for ink. */
const MAX_GROUND_GREY = 215;
/** Heavy letters cover less. */
const MIN_DARK_SHARE = 0.65;

/** Lights each dark panel that has words in it, such as a table's heading, on its own. Changes `even`. */
export async function clearGrounds(source: Grey, even: Grey, letterHeight: number): Promise<void> {
  const coarse = await scaleGrey(
    even,
    { x0: 0, top: 0, x1: even.width, bottom: even.height },
    1 / (COARSE_PIXEL * letterHeight),
  );
  const [across, down] = [even.width / coarse.width, even.height / coarse.height];
  for (const blot of findBlots(withoutHairlines(coarse), MAX_GROUND_GREY)) {
    const [short, long] = [widthOf(blot), heightOf(blot)]
      .map((side) => (side + 1) * COARSE_PIXEL)
      .sort((a, b) => a - b);
    if (short < MIN_GROUND.short || long < MIN_GROUND.long || blot.pixelCount < areaOf(blot) / 2) continue;
    const ground = darkPart(even, {
      x0: Math.max(0, Math.floor((blot.x0 - 1) * across)),
      top: Math.max(0, Math.floor((blot.top - 1) * down)),
      x1: Math.min(even.width, Math.ceil((blot.x1 + 2) * across)),
      bottom: Math.min(even.height, Math.ceil((blot.bottom + 2) * down)),
    });
    if (Math.min(widthOf(ground), heightOf(ground)) < letterHeight) continue;
    const { data } = await cropGrey(even, ground);
    if (data.filter((grey) => grey <= MAX_GROUND_GREY).length < MIN_DARK_SHARE * data.length) continue;
    const part = await cropGrey(source, ground);
    const panel = evenLight(part, isNegative(part));
    if (!findPrint(panel)) continue;
    for (let y = 0; y < panel.height; y++) {
      const row = panel.data.subarray(y * panel.width, (y + 1) * panel.width);
      even.data.set(row, (ground.top + y) * even.width + ground.x0);
    }
  }
}

/** Most of a panel is its ground, and its print lies far to one side of that. */
function isNegative({ data }: Grey): boolean {
  const sorted = data.toSorted();
  const [dark, ground, light] = [0.005, 0.5, 0.995].map((share) => sorted[Math.floor(share * sorted.length)]);
  return light - ground > ground - dark;
}

/** A table's rules would tie its panels together. Each of those loses its last row and column. */
function withoutHairlines({ width, height, data }: Grey): Grey {
  return { width, height, data: data.map((grey, i) => Math.max(grey, data[i + 1] ?? grey, data[i + width] ?? grey)) };
}

/** Moves each side in, until most of it is dark. */
function darkPart({ width, data }: Grey, { x0, top, x1, bottom }: Rect): Rect {
  function isLight(first: number, count: number, step: number): boolean {
    let light = 0;
    for (let index = 0; index < count; index++) if (data[first + index * step] > MAX_GROUND_GREY) light++;
    return light > count / 2;
  }
  while (top < bottom && isLight(top * width + x0, x1 - x0, 1)) top++;
  while (top < bottom && isLight((bottom - 1) * width + x0, x1 - x0, 1)) bottom--;
  while (x0 < x1 && isLight(top * width + x0, bottom - top, width)) x0++;
  while (x0 < x1 && isLight(top * width + x1 - 1, bottom - top, width)) x1--;
  return { x0: x0 + EDGE, top: top + EDGE, x1: x1 - EDGE, bottom: bottom - EDGE };
}
