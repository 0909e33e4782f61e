import { count } from "../lists.ts";
import { isBold } from "../page/phrases.ts";
import { countBefore } from "../page/rulings.ts";
import { isAmount } from "../page/text-kinds.ts";
import { centreOfColumns } from "./cell.ts";
import type { Columns, Piece, PlacedLine } from "./columns.ts";
import { type Edge, isRuledAt } from "./edges.ts";

/** The most lines that a header has, and the most of them that have text in the first column and in another. */
const RULED = { lines: 12, labelled: 3 };
const UNRULED = { lines: 6, labelled: 2 };
/** In ems. */
const MAX_HEADER_LEADING = 1.7;

/** The header ends at the first rule across the whole table, else where the figures start, else where the bold type ends. */
export function countHeaderLines(columns: Columns, ruled: Edge[]): number {
  return linesAboveRule(columns, ruled) ?? linesAboveFigures(columns.lines) ?? boldLines(columns.lines);
}

function linesAboveRule(columns: Columns, ruled: Edge[]): number | undefined {
  const { lines, extents } = columns;
  for (const edge of ruled.slice(1, -1)) {
    const head = lines.slice(0, countBefore(lines, edge.at));
    if (head.length > RULED.lines) break;
    if (head.length === 0 || !extents.every((_, col) => isRuledAt(edge, centreOfColumns(columns, col, col)))) continue;
    if (count(head, isRecord) > 1 || count(head, isLabelled) > Math.max(RULED.labelled, lines.length / 2)) break;
    const isTitle = head.every((line) => line.pieces.length === 1) && lines.findIndex(isRecord) > head.length;
    if (!isTitle) return head.length;
  }
  return undefined;
}

function linesAboveFigures(lines: PlacedLine[]): number | undefined {
  const firstRecord = lines.slice(0, UNRULED.lines + 1).findIndex(isRecord);
  const head = lines.slice(0, firstRecord);
  if (firstRecord < 0 || count(head, isLabelled) > UNRULED.labelled) return undefined;
  return head.findLastIndex((line) => line.pieces.some((piece) => piece.last > 0)) + 1;
}

function boldLines(lines: PlacedLine[]): number {
  return Math.max(
    0,
    lines.slice(0, UNRULED.lines + 1).findIndex((line) => !line.pieces.every(isBold)),
  );
}

function isLabelled({ pieces }: PlacedLine): boolean {
  return pieces[0].first === 0 && pieces.length > 1;
}

/** A label followed mostly by figures. */
function isRecord(line: PlacedLine): boolean {
  const amounts = count(line.pieces, (piece) => piece.first > 0 && piece.isValue && isAmount(piece.text));
  return isLabelled(line) && amounts >= (line.pieces.length - 1) / 2;
}

/** Lines of a header are one row until a heading stands over several others or, with no grid to go by, apart from them. */
export function startsHeaderRow(lines: PlacedLine[], index: number, hasGrid: boolean): boolean {
  const [above, line] = [lines[index - 1], lines[index]];
  const pitch = (line.at - above.at) / line.fontSize;
  const over = pitch < 1 && index > 1 ? [...lines[index - 2].pieces, ...above.pieces] : above.pieces;
  const spanning = over.filter((piece) => piece.last > piece.first);
  const under = (wide: Piece): Piece[] =>
    line.pieces.filter((piece) => piece.last >= wide.first && piece.first <= wide.last);
  if (spanning.some((wide) => under(wide).length > 1)) return true;
  if (hasGrid) return false;
  if (pitch > MAX_HEADER_LEADING) return true;
  if (line.pieces.length === 1) return false;
  const wraps = above.pieces.some(({ x0, x1 }) => line.pieces.some((piece) => piece.x0 < x1 && x0 < piece.x1));
  return (
    (pitch >= 1 && above.pieces[0].first > 0 && !wraps) ||
    spanning.some((wide) => under(wide).some((piece) => piece.first === piece.last))
  );
}
