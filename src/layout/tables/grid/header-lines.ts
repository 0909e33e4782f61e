import { count } from "../../lists.ts";
import { countBefore } from "../page/rulings.ts";
import { isAmount, isDate, isSum } from "../page/text-kinds.ts";
import { isBold } from "../page/traits.ts";
import { centreOfColumns } from "./cell.ts";
import type { Columns, Piece, PlacedLine } from "./columns.ts";
import { type Edge, isDrawn, isRuledAt } from "./edges.ts";

/** The most lines that a header has, and the most of them that have text in the first column and in another. */
const RULED = { lines: 16, labelled: 3 };
const UNRULED = { lines: 6, labelled: 2 };

/** The header ends at the first rule across the whole table, else where the figures start, else where the bold type ends. */
export function countHeaderLines(columns: Columns, ruled: Edge[]): number {
  // The names on a form head their rows.
  if (columns.lines.every(({ pieces }) => pieces[0].text.endsWith(":"))) return 0;
  return linesAboveRule(columns, ruled) ?? linesAboveFigures(columns.lines) ?? boldLines(columns.lines);
}

function linesAboveRule(columns: Columns, ruled: Edge[]): number | undefined {
  const { lines, extents } = columns;
  for (const edge of ruled.slice(1, -1)) {
    const head = lines.slice(0, countBefore(lines, edge.at));
    if (head.length > RULED.lines) break;
    if (head.length === 0 || !extents.every((_, col) => isRuledAt(edge, centreOfColumns(columns, col, col)))) continue;
    if (count(head, isRecord) > 1 || count(head, isLabelled) > Math.max(RULED.labelled, lines.length / 2)) break;
    if (!isDrawn(edge) && endsInRow(head)) break;
    const isTitle = head.every((line) => line.pieces.length === 1) && lines.findIndex(isRecord) > head.length;
    if (!isTitle) return head.length;
  }
  return undefined;
}

/** Where every other row is shaded, the first may be as white as the header. */
function endsInRow(head: PlacedLine[]): boolean {
  const [first, ...rest] = head;
  const last = rest.at(-1)?.pieces;
  if (!last) return false;
  if (last.length === 1 && last[0].text.endsWith(":")) return true;
  const differs =
    last.some(isFigure) ||
    rest.some(({ pieces }) => isDate(pieces[0].text) && pieces[0].first === 0) ||
    isBold(first.pieces[0]) !== isBold(last[0]);
  return differs && rest.some((line) => isRecord(line) || isLabelled(line));
}

function linesAboveFigures(lines: PlacedLine[]): number | undefined {
  const firstRecord = lines.slice(0, UNRULED.lines + 1).findIndex(isRecord);
  const head = lines.slice(0, firstRecord);
  if (firstRecord < 0 || count(head, isLabelled) > UNRULED.labelled) return undefined;
  const figures = lines[firstRecord].pieces.find((piece) => isFigure(piece) && !isDate(piece.text))?.first ?? 0;
  const startsEntry = ({ pieces }: PlacedLine, index: number): boolean =>
    pieces[pieces.length - 1].last < figures &&
    (isDate(pieces[0].text) ||
      (index > 0 &&
        (isBold(pieces[0]) !== isBold(head[index - 1].pieces[0]) || titlesSection(pieces, head[index - 1]))));
  const end = head.findIndex(startsEntry);
  return (
    head.slice(0, end < 0 ? undefined : end).findLastIndex((line) => line.pieces.some((piece) => piece.last > 0)) + 1
  );
}

/** The rest of a wrapped heading is one word, or goes on in lower case. */
function titlesSection([{ words, text }, second]: Piece[], above: PlacedLine): boolean {
  return !second && words.length > 1 && /^\p{Lu}/u.test(text) && isLabelled(above);
}

function isFigure(piece: Piece): boolean {
  return piece.first > 0 && piece.isValue && isAmount(piece.text);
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
  const { pieces } = line;
  // A balance brought forward has no date in the first column.
  if (!isLabelled(line))
    return (
      pieces.length > 1 && !pieces[0].isValue && pieces.slice(1).every(({ isValue, text }) => isValue && isSum(text))
    );
  return count(pieces, isFigure) >= (pieces.length - 1) / 2;
}
