import type { Rotation } from "../model/geometry.ts";
import type { ReaderSettings } from "../model/settings.ts";
import { cropGrey, type Grey, turnGrey } from "../pixels/grey.ts";
import { type Line, readLines } from "./engine.ts";
import { busiestSquare, findEdges, findTilt } from "./image/find-tilt.ts";
import type { Scan } from "./image/prepare-scan.ts";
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

/** In pixels: room for a few words on each of a few lines. */
const SAMPLE_SIZE = 500;
const MIN_SAMPLE_LETTERS = 8;
/** Fewer shapes of words than this are a label or two, or a photograph's texture, and not worth more tries. */
const MIN_PAGE_WORDS = 10;

/** Reads a scan whichever way up it lies. Reading nonsense is slow, so only a small sample is tried the other ways. */
export async function readUpright(scan: Scan, settings: ReaderSettings): Promise<Reading> {
  const edges = findEdges(scan.image);
  const tilts = new Map<boolean, number>();
  const read = async (source: Grey, rotation: Rotation): Promise<Reading> => {
    const isSideways = rotation % 180 !== 0;
    const tilt = tilts.get(isSideways) ?? findTilt(edges, scan.image, isSideways);
    tilts.set(isSideways, tilt);
    const image = await turnGrey(source, tilt - rotation);
    return { rotation, tilt, image, lines: await readLines(image, settings, scan.hasDarkGround) };
  };
  const level = scan.isSideways ? undefined : await read(scan.image, 0);
  if (level && looksUpright(level.lines)) return level;

  const sample = await cropGrey(scan.image, busiestSquare(edges, scan.image, SAMPLE_SIZE));
  const rotations: Rotation[] = level ? [180, 0, 90, 270] : [90, 270, 0, 180];
  const guess = await bestOf(rotations.slice(0, scan.wordCount < MIN_PAGE_WORDS ? 2 : 4), (turn) => read(sample, turn));
  if (level && (guess.rotation === 0 || sureLetters(guess.lines) < MIN_SAMPLE_LETTERS)) return level;
  const turned = await read(scan.image, guess.rotation);
  return level && sureLetters(level.lines) >= sureLetters(turned.lines) ? level : turned;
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
