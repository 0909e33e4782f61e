import type { Columns, Piece, PlacedLine } from "./columns.ts";
import { type Edge, isDrawnAt } from "./edges.ts";
import { count } from "./lists.ts";
import { isBold } from "./phrases.ts";
import { countBefore } from "./rulings.ts";
import { isAmount } from "./text-kinds.ts";

const MAX_HEADER_LINES = 12;
const MAX_UNRULED_HEADER_LINES = 6;
/** In ems. */
const MAX_HEADER_LEADING = 1.7;

/** The header ends at the first rule across the whole table or, without one, where the figures start. */
export function countHeaderLines({ lines, extents }: Columns, ruled: Edge[]): number {
  const isAcross = (edge: Edge): boolean => extents.every(({ x0, x1 }) => isDrawnAt(edge, (x0 + x1) / 2));
  const firstRecord = lines.findIndex(isRecord);
  for (const edge of ruled.slice(1, -1)) {
    const above = countBefore(lines, edge.at);
    if (above === 0 || !isAcross(edge)) continue;
    const head = lines.slice(0, above);
    if (
      above > MAX_HEADER_LINES ||
      count(head, isRecord) > 1 ||
      (above > 3 &&
        count(head, (line) => line.pieces[0].first === 0 && line.pieces.length > 1) > Math.max(3, lines.length / 2))
    )
      break;
    if (head.some((line) => line.pieces.length > 1) || extents.length === 1 || above >= firstRecord) return above;
  }
  if (firstRecord >= 0 && firstRecord <= MAX_UNRULED_HEADER_LINES) {
    const head = lines.slice(0, firstRecord);
    if (count(head, (line) => line.pieces[0].first === 0 && line.pieces.length > 1) <= 2)
      return head.findLastIndex((line) => line.pieces.some((piece) => piece.last > 0)) + 1;
  }
  const firstPlain = lines.findIndex((line) => !line.pieces.every(isBold));
  return firstPlain > 0 && firstPlain <= MAX_UNRULED_HEADER_LINES ? firstPlain : 0;
}

/** A label followed mostly by figures. */
function isRecord({ pieces }: PlacedLine): boolean {
  const amounts = count(pieces, (piece) => piece.first > 0 && piece.isValue && isAmount(piece.text));
  return pieces[0].first === 0 && amounts > 0 && amounts * 2 >= pieces.length - 1;
}

/** Lines of a header are one row until a heading stands over several others. */
export function startsHeaderRow(lines: PlacedLine[], index: number, hasGrid: boolean): boolean {
  const [above, line] = [lines[index - 1], lines[index]];
  if (!hasGrid && line.at - above.at > MAX_HEADER_LEADING * line.fontSize) return true;
  const overlaps = (piece: Piece): boolean => line.pieces.some((other) => other.x0 < piece.x1 && piece.x0 < other.x1);
  const isStacked = line.at - above.at >= line.fontSize && above.pieces[0].first > 0 && line.pieces.length > 1;
  if (!hasGrid && isStacked && !above.pieces.some(overlaps)) return true;
  const over =
    line.at - above.at < line.fontSize && index > 1 ? [...lines[index - 2].pieces, ...above.pieces] : above.pieces;
  return over.some((wide) => {
    if (wide.first === wide.last) return false;
    const under = line.pieces.filter((piece) => piece.last >= wide.first && piece.first <= wide.last);
    return (
      under.length > 1 || (!hasGrid && under.length === 1 && under[0].first === under[0].last && line.pieces.length > 1)
    );
  });
}
