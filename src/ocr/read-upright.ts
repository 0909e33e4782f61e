import type { Rotation } from "../model/geometry.ts";
import type { ReaderSettings } from "../model/settings.ts";
import { type Grey, turnGrey } from "../pixels/grey.ts";
import { findBlots, inkLevelOf } from "./image/find-blots.ts";
import type { Scan } from "./image/prepare-scan.ts";
import { looksUpright, sureLetters } from "./judge-lines.ts";
import { eraseRules } from "./lines/erase-rules.ts";
import { findLines, likeliestFirst } from "./lines/find-lines.ts";
import { type ReadLine, readLines } from "./lines/read-lines.ts";
import { standingCount, type TextLine } from "./lines/text-line.ts";

export interface Reading {
  /** The way that the text runs in the scan. */
  rotation: Rotation;
  /** The scan turned upright and level, which the lines refer to. */
  image: Grey;
  lines: ReadLine[];
}

/** A reading of the few likeliest lines, which can go on to the others. */
interface Trial extends Reading {
  readRest(): Promise<ReadLine[]>;
}

/** In heights of a letter: a dozen words. */
const SAMPLE_LENGTH = 60;
/** With less of its ink in words, an image is a photograph or a drawing, and only its clear words are worth reading. */
const MIN_WORD_SHARE = 0.1;
const MIN_CLEAR_LETTERS = 3;
/** Fewer letters are read by chance from text that lies another way. */
const MIN_TURNED_LETTERS = 6;

/** Reads a scan whichever way up it lies. Each line of an upright one is read once. */
export async function readUpright(scan: Scan, settings: ReaderSettings): Promise<Reading> {
  const isPicture = scan.wordShare < MIN_WORD_SHARE;
  const rotations: Rotation[] = scan.isSideways ? [90, 270, 0, 180] : [0, 180, 90, 270];

  let best = await tryTurn(scan, rotations[0], settings);
  for (const rotation of rotations.slice(1, isPicture && !scan.isSideways ? 2 : 4)) {
    if (looksUpright(best.lines)) break;
    const other = await tryTurn(scan, rotation, settings);
    if (sureLetters(other.lines) > Math.max(sureLetters(best.lines), MIN_TURNED_LETTERS)) best = other;
  }
  if (isPicture && sureLetters(best.lines) === 0) return { ...best, lines: [] };
  const lines = best.lines.concat(await best.readRest());
  return { ...best, lines: lines.sort(topDown(scan.letterHeight)) };
}

async function tryTurn(scan: Scan, rotation: Rotation, settings: ReaderSettings): Promise<Trial> {
  const { letterHeight, wordShare, tilt } = scan;
  const image = await turnGrey(scan.image, tilt - rotation);
  const inkLevel = inkLevelOf(image);
  const { withoutAny, withoutPlumb } = eraseRules(image, letterHeight, inkLevel);
  const found = findLines(findBlots(withoutAny, inkLevel), letterHeight);
  const lines = wordShare < MIN_WORD_SHARE ? found.filter(isClear) : found;

  const sample = new Set<TextLine>();
  let length = 0;
  for (const line of likeliestFirst(lines)) {
    if (length >= SAMPLE_LENGTH) break;
    sample.add(line);
    length += (line.x1 - line.x0) / line.rise;
  }
  const read = (some: TextLine[]): Promise<ReadLine[]> =>
    readLines(withoutPlumb, some.sort(topDown(letterHeight)), letterHeight, settings);
  const rest = lines.filter((line) => !sample.has(line));
  return { rotation, image, lines: await read([...sample]), readRest: () => read(rest) };
}

function isClear(line: TextLine): boolean {
  return standingCount(line) >= Math.max(MIN_CLEAR_LETTERS, 0.6 * line.letters.length);
}

function topDown(letterHeight: number): (a: TextLine, b: TextLine) => number {
  const rowOf = (line: TextLine): number => Math.round(line.baseline / letterHeight);
  return (a, b) => rowOf(a) - rowOf(b) || a.x0 - b.x0;
}
