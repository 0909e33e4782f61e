import { isBullet } from "../../elements/list-marker.ts";
import { count, median, quantile } from "../lists.ts";
import { isBold, isItalic, isWordy } from "../page/phrases.ts";
import { startsLowerCase } from "../page/text-kinds.ts";
import { centreOf, widthOf } from "../rects.ts";
import type { Columns, Piece, PlacedLine } from "./columns.ts";

/** Distances from one line to the next, in points. */
export interface Spacing {
  /** Closer lines are of one row. Zero unless the rows are padded. */
  tight: number;
  /** Lines further apart are not. */
  loose: number;
  /** Lines further apart have a blank one between them. */
  blank: number;
}

/** A piece under the text that its column has so far in the open row. */
interface Stacked {
  start: Piece;
  above: Piece;
  piece: Piece;
}

// Weights of the evidence for a new row. Those against it are their negatives.
/** Enough to divide even a ruled cell. */
export const CERTAIN = 3;
const STRONG = 2;
const CLEAR = 1.5;
export const LIKELY = 1;
export const SLIGHT = 0.5;

// Lengths here are in ems.
/** Closer lines are in different columns, as when cells are centred from top to bottom. */
export const INTERLEAVED = 0.85;
const USUAL_LEADING = 1.45;
const MAX_CELL_LEADING = 2.1;
const WORD_SPACE = 0.3;
const AMPLE_ROOM = 3;
// Times the leading.
export const PADDED = 1.1;
const LOOSE = 1.2;
const BLANK_LINE = 1.7;
/** The quantile of the line distances that is taken for the leading. */
const CLOSEST = 0.05;
const OPEN_ENDING = /(?:\p{L}[-‐\u00ad]|[,/&]|\([^)]{0,80}|\s(?:and|or|of|the|to|for|in|with|by))$/u;
const BRACKETED = /^\([^()]*\)$/;
const NO_SPACING: Spacing = { tight: 0, loose: Infinity, blank: Infinity };

/** Rows are padded if those that the wording alone gives are further apart than the lines of one cell. */
export function measureSpacing(lines: PlacedLine[], columns: Columns, em: number): Spacing {
  const lastInColumn: number[] = [];
  const pitches: number[] = [];
  for (const { pieces, at } of lines) {
    for (const { first } of pieces) {
      if (at - lastInColumn[first] >= INTERLEAVED * em) pitches.push(at - lastInColumn[first]);
      lastInColumn[first] = at;
    }
  }
  const rowPitches: number[] = [];
  const wrapPitches: number[] = [];
  weighBreaks(lines, columns, NO_SPACING).forEach((weight, index) => {
    const pitch = index > 0 ? lines[index].at - lines[index - 1].at : 0;
    if (weight > 0 && index > 0) rowPitches.push(pitch);
    else if (weight <= -CLEAR && pitch >= INTERLEAVED * em) wrapPitches.push(pitch);
  });
  const [rowPitch, wrapPitch] = [median(rowPitches), median(wrapPitches)];
  const leading = Math.min(wrapPitch || quantile(pitches, CLOSEST), rowPitch || Infinity);
  const loose = LOOSE * Math.min(leading, USUAL_LEADING * em);
  const tight = rowPitch > PADDED * leading ? Math.min((leading + rowPitch) / 2, LOOSE * leading) : 0;
  return { tight, loose: tight || loose, blank: BLANK_LINE * leading };
}

/** For each line, how strongly it seems to start a row. Above zero, it does. */
export function weighBreaks(lines: PlacedLine[], columns: Columns, spacing: Spacing): number[] {
  const weights: number[] = [];
  const row = new Map<number, Omit<Stacked, "piece">>();
  let rowStart = 0;
  lines.forEach((line, index) => {
    const stacked: Stacked[] = [];
    for (const piece of line.pieces) {
      const cell = row.get(piece.first);
      if (cell) stacked.push({ start: cell.start, above: cell.above, piece });
    }
    const above = lines[index - 1];
    const isSure = !above || titles(above, line) || titles(line, above);
    const weight = isSure ? CERTAIN : weighBreak(line, line.at - above.at, stacked, row.size, columns, spacing);
    weights.push(Math.min(weight, 0));
    if (weight > 0) {
      rowStart = firstLineOfRow(lines, rowStart, index);
      weights[rowStart] = weight;
      row.clear();
    }
    for (let added = weight > 0 ? rowStart : index; added <= index; added++) {
      for (const piece of lines[added].pieces)
        row.set(piece.first, { start: row.get(piece.first)?.start ?? piece, above: piece });
    }
  });
  return weights;
}

/** Whether a line has one text, which runs over several cells of a line of figures or heads it in italics. */
function titles({ pieces: [title, second] }: PlacedLine, { pieces }: PlacedLine): boolean {
  if (second || startsLowerCase(title.text)) return false;
  if (title.last === 0)
    return (
      isItalic(title) &&
      !isItalic(pieces[0]) &&
      pieces[0].first === 0 &&
      pieces.some((piece) => piece.isValue) &&
      title.line.at < pieces[0].line.at
    );
  const under = pieces.filter(({ first, last }) => first >= title.first && last <= title.last);
  return under.length > 1 && under[under.length - 1].isValue;
}

/** Short cells may stand by the middle or the last line of a long one, so a row can start above the line that gives it away. */
function firstLineOfRow(lines: PlacedLine[], previousRow: number, index: number): number {
  if (index - previousRow < 2) return index;
  const pitchAt = (line: number): number => lines[line].at - lines[line - 1].at;
  const label = lines[index].pieces[0];
  const runsIntoLabel = ({ first, text }: Piece): boolean =>
    first === label.first && !startsLowerCase(text) && (startsLowerCase(label.text) || OPEN_ENDING.test(text));
  let first = index;
  for (let line = index - 1; line > previousRow; line--) {
    const { pieces } = lines[line];
    if (pieces.some((piece) => piece.isValue && piece.first > 0)) break;
    if ((line === index - 1 && runsIntoLabel(pieces[0])) || pitchAt(line) > PADDED * pitchAt(first)) first = line;
  }
  return first;
}

function weighBreak(
  line: PlacedLine,
  pitch: number,
  stacked: Stacked[],
  openCells: number,
  columns: Columns,
  spacing: Spacing,
): number {
  const { pieces, fontSize } = line;
  const hasLabel = pieces[0].first === 0;
  const isTight = pitch < spacing.tight;
  const values = count(stacked, ({ above, piece }) => above.isValue && piece.isValue && !OPEN_ENDING.test(above.text));
  if (
    values > 0 &&
    (values >= stacked.length / 3 || (pieces.length >= openCells - 1 && !stacked.some(({ above }) => isWordy(above))))
  ) {
    const isAside = stacked.some(({ start, piece }) => piece.isValue && piece.text[0] === "(" && start.text[0] !== "(");
    if (!isAside && (hasLabel ? pieces.length > 1 : values > 1 && stacked.length > values)) return CERTAIN;
    return isAside && isTight ? -LIKELY : LIKELY;
  }
  if (pitch > spacing.blank && hasLabel && pieces.length > 2 && !pieces.some(({ text }) => startsLowerCase(text)))
    return CERTAIN;
  const cells = stacked.map(({ start, above, piece }) => weighCellBreak(start, above, piece, columns));
  const wording = cells.reduce((sum, weight) => sum + weight, 0);
  if (pitch < INTERLEAVED * fontSize && (stacked.length <= 1 || isTight)) return -LIKELY;
  if (isTight) return hasLabel && cells[0] >= STRONG ? LIKELY : -LIKELY;
  const readsOn =
    wording <= -CLEAR &&
    (spacing.tight === 0 || stacked.some(({ above }, index) => cells[index] < 0 && isWordy(above))) &&
    stacked.every(({ above }) => line.at - above.line.at < MAX_CELL_LEADING * fontSize);
  if (pitch > spacing.loose && !readsOn) return LIKELY;
  if (stacked.length === 0) return hasLabel ? LIKELY : -LIKELY;
  // The first column may have one label for several rows.
  const isFull = hasLabel
    ? pieces.length > 1 && pieces.length >= openCells
    : pieces.length > 2 && pieces.length >= openCells - 1 && !stacked.some(({ above }) => isWordy(above));
  return Math.min(wording + (isFull ? SLIGHT : -SLIGHT), STRONG);
}

/** Above zero if `piece` seems to start a cell, below if it seems to go on from `above`, in the cell that `start` opens. */
export function weighCellBreak(start: Piece, above: Piece, piece: Piece, { extents }: Columns): number {
  if (isBold(above) !== isBold(piece) || above.text.endsWith(":")) return STRONG;
  if (OPEN_ENDING.test(above.text)) return -CLEAR;
  if (piece.first === 0 && isItalic(above) && !piece.words.some(({ font }) => font.italic)) return STRONG;
  const room = extents[above.last].x1 - extents[above.first].x0 - widthOf(above);
  const spare = (room - widthOf(piece.words[0])) / piece.line.fontSize;
  if (startsLowerCase(piece.text) && !startsLowerCase(start.text))
    return (above.words.length > 1 || piece.first === 0) && spare < AMPLE_ROOM ? -CLEAR : -SLIGHT;
  if (piece.text[0] === "(" || isBullet(piece.words[0].text)) return -LIKELY;
  const isOutdented =
    piece.first === 0 &&
    piece.x0 < start.x0 - 1 &&
    Math.abs(centreOf(piece) - centreOf(start)) > 1 &&
    Math.abs(piece.x1 - start.x1) > 1;
  if (isOutdented) return STRONG;
  if (spare > WORD_SPACE) return LIKELY;
  return above.words.length === 1 ? SLIGHT : 0;
}

/** Whether the wording alone shows that one text goes on from another. */
export function plainlyReadsOn(above: Piece, piece: Piece): boolean {
  return (
    !above.isValue &&
    !piece.isValue &&
    (OPEN_ENDING.test(above.text) || (BRACKETED.test(piece.text) && above.text[0] !== "("))
  );
}
