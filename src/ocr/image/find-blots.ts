import type { Rect } from "../../model/geometry.ts";
import type { Grey } from "../../pixels/grey.ts";

const MAX_INK_LEVEL = 150;

/** A patch of ink that touches no other. */
export interface Blot extends Rect {
  pixelCount: number;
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
export function findBlots({ width, height, data }: Grey): Blot[] {
  const patches: Patch[] = [];
  let above: Run[] = [];
  for (let y = 0; y < height; y++) {
    const runs: Run[] = [];
    const row = y * width;
    for (let x = 0, next = 0; x < width; x++) {
      if (data[row + x] > MAX_INK_LEVEL) continue;
      const start = x;
      while (x < width && data[row + x] <= MAX_INK_LEVEL) x++;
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
