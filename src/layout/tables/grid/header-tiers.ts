import { centreOf } from "../../rects.ts";
import { isPeriod } from "../page/text-kinds.ts";
import type { Piece, PlacedLine } from "./columns.ts";

// In ems.
const MAX_HEADER_LEADING = 1.7;
/** The lines of one cell start, end or are centred this near to one another. */
const MAX_OFFSET = 0.5;

/** Lines of a header are one row until a heading stands over several others or, with no grid to go by, apart from them. */
export function startsHeaderRow(lines: PlacedLine[], index: number, hasGrid: boolean): boolean {
  const above = lines[index - 1];
  const line = lines[index];
  const pitch = (line.at - above.at) / line.fontSize;
  // A heading beside two tiers is set halfway between them.
  const upper = pitch < 1 && index > 1 ? lines[index - 2] : above;
  const spanning = (upper === above ? above.pieces : [...upper.pieces, ...above.pieces]).filter(
    ({ first, last }) => last > first,
  );
  if (spanning.some((wide) => under(wide, line).length > 1)) return true;
  if (hasGrid) return false;
  if (pitch > MAX_HEADER_LEADING || headsGroups(upper, line) || givesUnit(above, line)) return true;
  if (line.pieces.length === 1) return false;
  const wraps = above.pieces.some(({ x0, x1 }) => line.pieces.some((piece) => piece.x0 < x1 && x0 < piece.x1));
  return (
    (pitch >= 1 && above.pieces[0].first > 0 && !wraps) ||
    spanning.some((wide) => under(wide, line).some((piece) => piece.first === piece.last))
  );
}

function under({ first, last }: Piece, { pieces }: PlacedLine): Piece[] {
  return pieces.filter((piece) => piece.last >= first && piece.first <= last);
}

function linesUp(a: Piece, b: Piece): boolean {
  const offset = Math.min(Math.abs(a.x0 - b.x0), Math.abs(a.x1 - b.x1), Math.abs(centreOf(a) - centreOf(b)));
  return offset < MAX_OFFSET * a.line.fontSize;
}

/**
 * A short heading keeps to one of the columns that it heads, like the first line of a wrapped one. It is told by being
 * out of line with the text under it, or by standing over years, or over the same headings as its neighbour does.
 */
function headsGroups(upper: PlacedLine, line: PlacedLine): boolean {
  const groups = upper.pieces.filter((piece) => piece.first > 0 && under(piece, line).length > 0);
  const lower = line.pieces.filter((piece) => piece.first > 0);
  if (groups.length === 0 || lower.length < 2 * groups.length) return false;
  const kinds = (texts: string[]): number => new Set(texts).size;
  const isRepeated = groups.length > 1 && kinds(groups.map((group) => under(group, line)[0].text)) === 1;
  return (
    groups.every((group) => !linesUp(group, under(group, line)[0])) ||
    lower.every(({ text }) => isPeriod(text)) ||
    (isRepeated &&
      kinds(groups.map(({ text }) => text)) > 1 &&
      kinds(lower.map(({ text }) => text)) <= lower.length - 2)
  );
}

/** As "(in millions)" does under a row of years. */
function givesUnit(above: PlacedLine, { pieces }: PlacedLine): boolean {
  return (
    pieces.length === 1 &&
    pieces[0].first > 0 &&
    !isPeriod(pieces[0].text) &&
    above.pieces.filter(({ text }) => isPeriod(text)).length > 1
  );
}
