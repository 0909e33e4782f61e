import { quantile } from "../../layout/lists.ts";
import { heightOf } from "../../layout/rects.ts";
import type { Rect } from "../../model/geometry.ts";
import type { Blot } from "../image/find-blots.ts";
import { addMark, baselineAt, fitLine, MAX_ASCENDER, type TextLine } from "./text-line.ts";

/** In heights of the line's letters. */
const MAX_GAP = 1.6;
/** Past this gap, the next letter may be in another column, and must stand on the same baseline. */
const WORD_GAP = 0.8;
const MAX_DRIFT = 0.35;
const MAX_HEIGHT_RATIO = 2.6;
const RECENT_LETTERS = 5;

/** A line while it is followed. Its top and bottom are those of its last few letters. */
interface Track extends Rect {
  letters: Blot[];
}

/** Goes from left to right, and gives each letter to the line that it fits best. */
export function followLetters(letters: Blot[]): TextLine[] {
  const tracks: Track[] = [];
  let open: Track[] = [];
  for (const letter of letters.toSorted((a, b) => a.x0 - b.x0)) {
    let best: Track | undefined;
    let bestFit = 0;
    for (const track of open) {
      const fit = fitOf(letter, track);
      if (fit > bestFit) [best, bestFit] = [track, fit];
    }
    if (best) {
      append(best, letter);
      continue;
    }
    const track = { x0: letter.x0, top: letter.top, x1: letter.x1, bottom: letter.bottom, letters: [letter] };
    tracks.push(track);
    open = open.filter((other) => letter.x0 - other.x1 <= 2 * MAX_GAP * heightOf(other));
    open.push(track);
  }
  return tracks.map((track) => fitLine(track.letters));
}

/** From 0, for a letter that cannot continue the line, to 1. */
function fitOf(letter: Blot, track: Track): number {
  const shared = Math.min(letter.bottom, track.bottom) - Math.max(letter.top, track.top);
  if (shared <= 0) return 0;
  const [low, high] = [Math.min(heightOf(letter), heightOf(track)), Math.max(heightOf(letter), heightOf(track))];
  const gap = (letter.x0 - track.x1) / Math.min(high, 1.5 * low);
  if (shared < low / 2 || high > MAX_HEIGHT_RATIO * low || gap > MAX_GAP) return 0;
  const isInStep = Math.abs(letter.bottom - track.bottom) <= MAX_DRIFT * high && high <= MAX_ASCENDER * low;
  return gap <= WORD_GAP || isInStep ? shared / high / (1 + Math.max(0, gap)) : 0;
}

function append(track: Track, letter: Blot): void {
  track.letters.push(letter);
  const recent = track.letters.slice(-RECENT_LETTERS);
  const [tops, bottoms] = [recent.map(({ top }) => top), recent.map(({ bottom }) => bottom)];
  track.x1 = Math.max(track.x1, letter.x1);
  track.top = quantile(tops, 0.3);
  track.bottom = quantile(bottoms, 0.5);
}

/** A quotation mark or a broken letter ends a track early. Each piece goes to the longer line that it continues. */
export function joinLines(pieces: TextLine[]): TextLine[] {
  const lines: TextLine[] = [];
  for (const piece of pieces.toSorted((a, b) => b.x1 - b.x0 - (a.x1 - a.x0))) {
    const index = lines.findIndex((line) => continues(line, piece));
    if (index < 0) lines.push(piece);
    else lines[index] = joined(lines[index], piece);
  }
  return lines;
}

function joined(a: TextLine, b: TextLine): TextLine {
  const line = fitLine(a.letters.concat(b.letters).sort((left, right) => left.x0 - right.x0));
  for (const mark of a.marks.concat(b.marks)) addMark(line, mark);
  return { ...line, bullet: (a.x0 <= b.x0 ? a : b).bullet };
}

function continues(line: TextLine, piece: TextLine): boolean {
  const [low, high] = [Math.min(line.rise, piece.rise), Math.max(line.rise, piece.rise)];
  const gap = Math.max(line.x0 - piece.x1, piece.x0 - line.x1);
  if (gap > MAX_GAP * high) return false;
  const x = Math.max(piece.x0, Math.min(line.x0, piece.x1));
  const [own, other] = [baselineAt(line, x), baselineAt(piece, x)];
  if (gap > WORD_GAP * high) return Math.abs(own - other) <= MAX_DRIFT * high && high <= 1.5 * low;
  const shared = Math.min(own, other) - Math.max(own - line.rise, other - piece.rise);
  const isFragment = piece.rise < line.rise && line.letters.length >= Math.max(3, piece.letters.length);
  return shared >= 0.6 * low && (high <= MAX_ASCENDER * low || isFragment);
}
