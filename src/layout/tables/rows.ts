import type { Rect } from "../../model/geometry.ts";
import type { Columns, PlacedLine } from "./columns.ts";
import { covers, type Edge, isRuled, ruledEdges, slotAt } from "./edges.ts";
import { countHeaderLines, startsHeaderRow } from "./header.ts";
import { count, splitWhere } from "./lists.ts";
import { CERTAIN, measureSpacing, weighBreaks } from "./row-breaks.ts";
import type { Ruling } from "./rulings.ts";

export interface Rows {
  edges: Edge[];
  /** The rows at the top that are laid out as a heading. */
  headerCount: number;
}

export function findRows(area: Rect, columns: Columns, horizontal: Ruling[], em: number): Rows {
  const { lines } = columns;
  const hasGrid = columns.edges.some(isRuled);
  const dividers = horizontal.filter((rule) => dividesColumn(rule, columns));
  const ruled = ruledEdges(dividers, area.top, area.bottom, lines, hasGrid ? em : Infinity);
  const bands: PlacedLine[][] = ruled.slice(1).map(() => []);
  for (const line of lines) bands[slotAt(ruled, line.at)].push(line);

  const headerLines = countHeaderLines(columns, ruled);
  const bodyTop = lines[headerLines]?.at ?? Infinity;
  const spacing = measureSpacing(lines.slice(headerLines), columns, em);
  const edges = [...ruled];
  const cutAbove = (line: PlacedLine, above: PlacedLine): void => {
    edges.push({ at: (above.at + line.at) / 2, rulings: [] });
  };
  for (const band of bands) {
    const head = band.filter((line) => line.at < bodyTop);
    const body = band.slice(head.length);
    for (let index = 1; index < head.length; index++) {
      if (startsHeaderRow(head, index, hasGrid)) cutAbove(head[index], head[index - 1]);
    }
    if (head.length && body.length) cutAbove(body[0], head[head.length - 1]);
    if (body.length < 2) continue;
    const weights = weighBreaks(body, columns, spacing);
    const starts = new Set(body.filter((_, index) => weights[index] > 0));
    const rows = splitWhere(body, (line) => starts.has(line));
    if (!holdsSeveralRows(rows, weights.includes(CERTAIN, 1), lines.length - headerLines, hasGrid)) continue;
    for (let index = 1; index < body.length; index++) if (weights[index] > 0) cutAbove(body[index], body[index - 1]);
  }
  edges.sort((a, b) => a.at - b.at);
  return { edges, headerCount: headerLines && slotAt(edges, lines[headerLines - 1].at) + 1 };
}

/** An underline stops short of its column's sides. */
function dividesColumn(rule: Ruling, { edges, extents }: Columns): boolean {
  const first = slotAt(edges, rule.from);
  return [first, first + 1].some((col) => {
    if (col >= extents.length) return false;
    const isBoxed = isRuled(edges[col]) && isRuled(edges[col + 1]);
    return isBoxed
      ? covers(rule, edges[col].at + 0, edges[col + 1].at)
      : covers(rule, extents[col].x0, extents[col].x1);
  });
}

/** Rules that part every row leave one row between them, however many lines it has, unless its lines are plainly records. */
function holdsSeveralRows(rows: PlacedLine[][], isCertain: boolean, bodyLines: number, hasGrid: boolean): boolean {
  if (isCertain) return true;
  const records = count(rows, (row) => {
    const filled = new Set(row.flatMap((line) => line.pieces.map((piece) => piece.first)));
    return filled.size > 1 && (!hasGrid || filled.has(0));
  });
  const lineCount = rows.flat().length;
  if (lineCount === bodyLines) return !hasGrid || records > 1;
  const isMostOfBody = lineCount > bodyLines / 2;
  return hasGrid
    ? records > 2 && (isMostOfBody || records === lineCount)
    : records > 1 || (isMostOfBody && rows.length > 3);
}
