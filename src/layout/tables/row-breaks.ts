import { isBullet } from "../elements/list-marker.ts";
import type { Columns, Piece, PlacedLine } from "./columns.ts";
import { count, quantile } from "./lists.ts";
import { isBold } from "./phrases.ts";
import { widthOf } from "./rects.ts";
import { startsLowerCase } from "./text-kinds.ts";

/** Distances from one line to the next, in points. */
export interface Spacing {
  /** Closer lines are of one row. */
  tight: number;
  /** Lines further apart are not. */
  loose: number;
  /** Lines further apart have a blank one between them. */
  blank: number;
}

/** The evidence of figures under figures, which is enough to divide even a ruled cell. */
export const CERTAIN = 3;

// Lengths here are in ems.
const INTERLEAVED = 0.85;
const MAX_LEADING = 1.45;
const SPACE = 0.3;
const OPEN_ENDING = /(?:\p{L}[-‐\u00ad]|[,/&]|\([^)]*|\s(?:and|or|of|the|to|for|in|with|by))$/u;

export function measureSpacing({ lines }: Columns, em: number): Spacing {
  const pitches: number[] = [];
  const recordPitches: number[] = [];
  lines.forEach((line, index) => {
    const above = lines[index - 1];
    if (!above || line.at - above.at < INTERLEAVED * em) return;
    pitches.push(line.at - above.at);
    if (line.pieces.some((piece) => piece.isValue) && above.pieces.some((piece) => piece.isValue))
      recordPitches.push(line.at - above.at);
  });
  const leading = Math.min(quantile(pitches, 0.15), MAX_LEADING * em);
  return { tight: 0.9 * quantile(recordPitches, 0.25), loose: 1.2 * leading, blank: 1.7 * quantile(pitches, 0.15) };
}

/** For each line, how strongly it seems to start a row. Above zero, it does. */
export function weighBreaks(lines: PlacedLine[], columns: Columns, spacing: Spacing): number[] {
  let row = new Map<number, Piece[]>();
  return lines.map((line, index) => {
    const weight =
      index === 0
        ? CERTAIN
        : opensLabel(line, lines[index + 1]) && [...row.values()].some(([piece]) => piece.isValue)
          ? 1
          : weighBreak(line, line.at - lines[index - 1].at, row, columns, spacing);
    if (weight > 0) row = new Map();
    for (const piece of line.pieces) row.set(piece.first, [row.get(piece.first)?.[0] ?? piece, piece]);
    return weight;
  });
}

function weighBreak(
  line: PlacedLine,
  pitch: number,
  row: Map<number, Piece[]>,
  columns: Columns,
  spacing: Spacing,
): number {
  const stacked = line.pieces.flatMap((piece) => {
    const cell = row.get(piece.first);
    return cell ? [{ start: cell[0], above: cell[1], piece }] : [];
  });
  const hasLabel = line.pieces[0].first === 0;
  const values = count(stacked, ({ above, piece }) => above.isValue && piece.isValue && !OPEN_ENDING.test(above.text));
  if (values > 0 && values * 3 >= stacked.length) {
    const isRecord =
      hasLabel &&
      line.pieces.length > 1 &&
      !stacked.some(({ start, piece }) => piece.text[0] === "(" && start.text[0] !== "(" && piece.isValue);
    return isRecord || (values > 1 && stacked.length > values && !hasLabel) ? CERTAIN : 1;
  }
  if (pitch < INTERLEAVED * line.fontSize && stacked.length <= 1) return -1;
  if (
    pitch > spacing.blank &&
    hasLabel &&
    line.pieces.length > 2 &&
    !line.pieces.some((piece) => startsLowerCase(piece.text))
  )
    return CERTAIN;
  const wording = stacked.reduce(
    (sum, { start, above, piece }) => sum + weighCellBreak(start, above, piece, columns),
    0,
  );
  const readsOn =
    wording <= -1.5 && stacked.every(({ above, piece }) => piece.line.at - above.line.at < 2.1 * piece.line.fontSize);
  if (pitch > spacing.loose && !(pitch < spacing.tight) && !readsOn) return 1;
  if (stacked.length === 0) return hasLabel && !(pitch < spacing.tight) ? 1 : -1;
  const isFull = hasLabel && line.pieces.length > 1 && line.pieces.length >= row.size;
  const weight = wording + (isFull ? 0.6 : -0.4) - (pitch < spacing.tight ? 1.5 : 0);
  return Math.min(weight, CERTAIN - 1);
}

/** Above zero if `piece` seems to start a cell, below if it seems to go on from `above`, in the cell that `start` opens. */
export function weighCellBreak(start: Piece, above: Piece, piece: Piece, { extents }: Columns): number {
  if (isBold(above) !== isBold(piece) || above.text.endsWith(":")) return 1.5;
  if (OPEN_ENDING.test(above.text) || (startsLowerCase(piece.text) && !startsLowerCase(start.text))) return -1.5;
  if (piece.text[0] === "(" || isBullet(piece.words[0].text)) return -1;
  const room = extents[above.last].x1 - extents[above.first].x0 - widthOf(above);
  const wouldHaveFitted = widthOf(piece.words[0]) + SPACE * piece.line.fontSize < room;
  const isOutdented = piece.first === 0 && piece.x0 < start.x0 - 1;
  if (wouldHaveFitted || isOutdented) return 1;
  return above.words.length === 1 ? 0.5 : 0;
}

/** Figures stand by the last line of their label in some tables, so a label that runs on into them starts their row. */
function opensLabel({ pieces: [label, other] }: PlacedLine, next: PlacedLine | undefined): boolean {
  if (other || label.first > 0 || startsLowerCase(label.text) || !next || next.pieces.length < 2) return false;
  return next.pieces[0].first === 0 && (OPEN_ENDING.test(label.text) || startsLowerCase(next.pieces[0].text));
}
