import { heightOf, widthOf } from "../../layout/rects.ts";
import type { Rect } from "../../model/geometry.ts";
import { type Blot, isDash, isSolid } from "../image/find-blots.ts";
import { findBullets } from "./find-bullets.ts";
import { followLetters, joinLines } from "./follow-letters.ts";
import { stackParts } from "./stack-parts.ts";
import { addMark, baselineAt, standingCount, type TextLine } from "./text-line.ts";

/** In heights of the page's letters. Lower blots are dots, dashes and specks. */
const MIN_HEIGHT = 0.4;
const MAX_HEIGHT = 16;
/** In squares of that height: a light full stop. */
const MIN_INK = 0.014;
/** A square of this side holds at most some 30 letters. */
const HALFTONE = { side: 4, maxBlots: 70 };
/** Within these a lone blot may be a figure in a table. Outside them only a word is text. */
const USUAL_HEIGHT = { min: 0.7, max: 2.5 };
const MIN_SMALL_WORD_LENGTH = 2.5;
const MIN_LARGE_WORD_LENGTH = 1.2;
const MAX_MARK_WIDTH = 1.5;
/** In heights of the line's own letters. */
const MAX_MARK_GAP = 0.9;
/** A page of small tables has a thousand. Far more are a halftone or a texture, of which the likeliest are kept. */
const MAX_LINES = 3000;

/** The lines among the blots of a level scan. */
export function findLines(parts: Blot[], letterHeight: number): TextLine[] {
  const isSpeck = ({ pixelCount }: Blot): boolean => pixelCount < MIN_INK * letterHeight ** 2;
  const inked = withoutHalftones(
    parts.filter((part) => !isSpeck(part)),
    letterHeight,
  );
  const blots = stackParts(inked, letterHeight);
  const isMark = (blot: Blot): boolean =>
    heightOf(blot) < (isDash(blot) ? USUAL_HEIGHT.min : MIN_HEIGHT) * letterHeight;
  const letters = blots.filter((blot) => !isMark(blot) && heightOf(blot) <= MAX_HEIGHT * letterHeight);
  const pieces = likeliestFirst(followLetters(letters)).slice(0, MAX_LINES);
  const found = joinLines(joinLines(pieces));
  const lines = found.filter((line) => isText(line, letterHeight));

  const strays = found.filter((line) => !isText(line, letterHeight) && line.rise < letterHeight);
  const marks = [...blots.filter(isMark), ...strays.flatMap((line) => line.letters)].filter(
    (mark) => widthOf(mark) < MAX_MARK_WIDTH * letterHeight,
  );
  const bullets = findBullets(lines, marks);
  for (const [line, bullet] of bullets) line.bullet = bullet;
  const taken = new Set(bullets.values());
  // All are placed before any line grows, or a line would creep along a row of dots.
  const hosts = marks.map((mark) => (taken.has(mark) ? undefined : lines.find((line) => holds(line, mark))));
  for (const [index, host] of hosts.entries()) if (host) addMark(host, marks[index]);
  // A comma or a quotation mark may have been all that parted two pieces.
  return joinLines(lines);
}

export function likeliestFirst(lines: TextLine[]): TextLine[] {
  const scores = new Map(lines.map((line) => [line, standingCount(line) ** 2 / line.letters.length]));
  return [...scores].sort((a, b) => b[1] - a[1]).map(([line]) => line);
}

function isText({ letters, x0, x1, rise }: TextLine, letterHeight: number): boolean {
  // What is left of a broken rule, a bar code or a punched hole.
  if (letters.every(isSolid) && !letters.some(isDash)) return false;
  const length = (x1 - x0) / rise;
  if (rise < USUAL_HEIGHT.min * letterHeight) return length >= MIN_SMALL_WORD_LENGTH;
  return rise <= USUAL_HEIGHT.max * letterHeight || (letters.length > 1 && length >= MIN_LARGE_WORD_LENGTH);
}

/** Whether a dot, a comma or a piece of a broken letter stands in the line or just beside it. */
function holds(line: TextLine, { x0, top, x1, bottom }: Rect): boolean {
  if (Math.max(line.x0 - x1, x0 - line.x1) > MAX_MARK_GAP * line.rise) return false;
  const above = baselineAt(line, x0) - (top + bottom) / 2;
  return above > -0.15 * line.rise && above < line.rise;
}

/** The dots of a printed photograph lie far closer than letters do. */
function withoutHalftones(blots: Blot[], letterHeight: number): Blot[] {
  const side = HALFTONE.side * letterHeight;
  const cellOf = ({ x0, top }: Blot): number => Math.floor(x0 / side) * 4096 + Math.floor(top / side);
  const counts = new Map<number, number>();
  for (const blot of blots) counts.set(cellOf(blot), (counts.get(cellOf(blot)) ?? 0) + 1);
  const isDot = (blot: Blot): boolean => heightOf(blot) < USUAL_HEIGHT.min * letterHeight;
  return blots.filter((blot) => !isDot(blot) || (counts.get(cellOf(blot)) ?? 0) <= HALFTONE.maxBlots);
}
