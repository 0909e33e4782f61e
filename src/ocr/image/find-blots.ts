import { areaOf, heightOf, widthOf } from "../../layout/rects.ts";
import { type Rect, union } from "../../model/geometry.ts";
import type { Grey } from "../../pixels/grey.ts";

const INK_LEVEL = { min: 150, minOnCleanPaper: 180, max: 210, margin: 15 };
const WHITE = 245;
const MIN_CLEAN_SHARE = 0.9;
const SAMPLE_STEP = 7;
const MIN_SOLID_SHARE = 0.78;

/** The lightest grey that is ink: Otsu's split of the image's greys, moved up to keep faint strokes and coloured print. */
export function inkLevelOf({ data }: Grey): number {
  const counts = new Float64Array(256);
  for (let i = 0; i < data.length; i += SAMPLE_STEP) counts[data[i]]++;
  const [count, sum] = [counts.reduce((a, b) => a + b), counts.reduce((a, b, grey) => a + b * grey)];
  let [best, bestScore, darkCount, darkSum] = [128, 0, 0, 0];
  for (let grey = 0; grey < 255; grey++) {
    darkCount += counts[grey];
    darkSum += grey * counts[grey];
    const score = darkCount * (count - darkCount) * (darkSum / darkCount - (sum - darkSum) / (count - darkCount)) ** 2;
    if (score > bestScore) [best, bestScore] = [grey, score];
  }
  const countFrom = (grey: number): number => counts.subarray(grey).reduce((a, b) => a + b);
  const isClean = countFrom(WHITE) >= MIN_CLEAN_SHARE * countFrom(INK_LEVEL.max);
  return Math.max(
    isClean ? INK_LEVEL.minOnCleanPaper : INK_LEVEL.min,
    Math.min(best + INK_LEVEL.margin, INK_LEVEL.max),
  );
}

/** A patch of ink that touches no other. */
export interface Blot extends Rect {
  pixelCount: number;
}

/** Solid, and longer than it is high, as no letter is. */
export function isDash(blot: Blot): boolean {
  return widthOf(blot) > 1.3 * heightOf(blot) && isSolid(blot);
}

export function isSolid(blot: Blot): boolean {
  return blot.pixelCount >= MIN_SOLID_SHARE * areaOf(blot);
}

export function joinBlots(a: Blot, b: Blot): Blot {
  return { ...union(a, b), pixelCount: a.pixelCount + b.pixelCount };
}

interface Patch extends Blot {
  /** The patch that it turned out to be part of. */
  owner: Patch | undefined;
}

interface Run {
  start: number;
  end: number;
  patch: Patch;
}

/** Joins each row's runs of dark pixels to those that they touch in the row above, by a side or a corner. */
export function findBlots({ width, height, data }: Grey, level: number): Blot[] {
  const patches: Patch[] = [];
  let above: Run[] = [];
  for (let y = 0; y < height; y++) {
    const runs: Run[] = [];
    const row = y * width;
    for (let x = 0, next = 0; x < width; x++) {
      if (data[row + x] > level) continue;
      const start = x;
      while (x < width && data[row + x] <= level) x++;
      while (next < above.length && above[next].end < start) next++;
      let patch: Patch | undefined;
      for (let i = next; i < above.length && above[i].start <= x; i++) {
        const other = ownerOf(above[i].patch);
        if (patch && patch !== other) {
          grow(patch, other.x0, other.top, other.x1, other.pixelCount);
          other.owner = patch;
        }
        patch ??= other;
      }
      patch ??= patches[patches.push({ x0: start, top: y, x1: x, bottom: y, pixelCount: 0, owner: undefined }) - 1];
      grow(patch, start, y, x, x - start);
      patch.bottom = y + 1;
      runs.push({ start, end: x, patch });
    }
    for (const run of runs) run.patch = ownerOf(run.patch);
    above = runs;
  }
  return patches.filter(({ owner }) => !owner);
}

function ownerOf(patch: Patch): Patch {
  let owner = patch;
  while (owner.owner) owner = owner.owner;
  return owner;
}

function grow(blot: Blot, x0: number, top: number, x1: number, pixelCount: number): void {
  if (x0 < blot.x0) blot.x0 = x0;
  if (top < blot.top) blot.top = top;
  if (x1 > blot.x1) blot.x1 = x1;
  blot.pixelCount += pixelCount;
}
