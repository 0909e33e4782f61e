import type { Rotation } from "../model/geometry.ts";
import type { ReaderSettings } from "../model/settings.ts";
import { cropGrey, type Grey, turnGrey } from "../pixels/grey.ts";
import { type Line, readLines } from "./engine.ts";
import { busiestSquare, findEdges, findTilt } from "./find-tilt.ts";
import { looksUpright, sureLetters } from "./judge-lines.ts";

export interface Reading {
  /** The way that the text runs in the scan. */
  rotation: Rotation;
  /** The further clockwise turn, in degrees, that levelled it. */
  tilt: number;
  /** The scan after both turns, which the lines' boxes refer to. */
  image: Grey;
  lines: Line[];
}

const ROTATIONS: Rotation[] = [0, 90, 270, 180];

/** In pixels: room for a few words on each of a few lines. */
const SAMPLE_SIZE = 600;
const MIN_SAMPLE_LETTERS = 20;

/** Reads a scan whichever way up it lies. A small sample shows the way, since reading nonsense is slow. */
export async function readUpright(scan: Grey, settings: ReaderSettings): Promise<Reading> {
  const edges = findEdges(scan);
  if (edges.length === 0) return { rotation: 0, tilt: 0, image: scan, lines: [] };
  const tilts = new Map<boolean, number>();
  const read = async (source: Grey, rotation: Rotation): Promise<Reading> => {
    const isSideways = rotation % 180 !== 0;
    const tilt = tilts.get(isSideways) ?? findTilt(edges, scan, isSideways);
    tilts.set(isSideways, tilt);
    const image = await turnGrey(source, tilt - rotation);
    return { rotation, tilt, image, lines: await readLines(image, settings) };
  };
  const sample = await cropGrey(scan, busiestSquare(edges, scan, SAMPLE_SIZE));
  const guess = await bestOf(ROTATIONS, (rotation) => read(sample, rotation));
  // A sample with no words in it, such as part of a picture, says nothing about the rest of the page.
  const candidates = sureLetters(guess.lines) >= MIN_SAMPLE_LETTERS ? [guess.rotation] : ROTATIONS;
  return bestOf(candidates, (rotation) => read(scan, rotation));
}

async function bestOf(rotations: Rotation[], read: (rotation: Rotation) => Promise<Reading>): Promise<Reading> {
  let best = await read(rotations[0]);
  for (const rotation of rotations.slice(1)) {
    if (looksUpright(best.lines)) break;
    const other = await read(rotation);
    if (sureLetters(other.lines) > sureLetters(best.lines)) best = other;
  }
  return best;
}
