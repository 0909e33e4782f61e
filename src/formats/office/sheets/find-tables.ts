import { countHeaderRows, hasOnlyNames, isBold, isDatum, MAX_LINES, skipTitles } from "./headers.ts";
import { filledCells, filterCells, type Row, type Rows, type Span, sliceColumns } from "./rows.ts";

/** Tables side by side may each be a stack of tables, and so on to this depth. */
const MAX_SIDE_SPLITS = 2;
/** One empty row or column is often just spacing. */
const WIDE_GAP = 2;
const MIN_KEY_DENSITY = 0.8;
const TOTAL = /total|sum/i;

export interface FoundTable extends Span {
  kind: "table";
  rows: Rows;
  /** Those that hold anything. */
  cols: number[];
  headerCount: number;
}

/** A title or note. */
interface FoundLine {
  kind: "line";
  row: Row;
}

type Found = FoundTable | FoundLine;

/** The rows in which a column is filled. */
type Columns = Map<number, { first: number; last: number; count: number }>;

interface Section extends Span {
  columns: Columns;
  /** The first row with several cells. */
  head: number | undefined;
}

/** A sheet's tables and the lines around them, in reading order. Empty rows and columns alone part nothing. */
export function findTables(rows: Rows, depth = 0): Found[] {
  const sections: Section[] = [];
  for (let from = 0, to = 1; to <= rows.count; to++) {
    if (to < rows.count && rows.topOf(to) === rows.topOf(to - 1) + 1) continue;
    const last = sections.at(-1);
    const end = last?.to ?? 0;
    const isWaiting = to - end <= MAX_LINES && isText(rows, { from, to }) && (last || to < rows.count);
    // Lines between tables wait: they are labels inside the table above if that goes on.
    if (!isWaiting) addBlock(rows, sections, survey(rows, { from: end, to }));
    from = to;
  }
  const isAlone = sections.length === 1;
  const found = sections.flatMap((section) =>
    !isAlone && isPreamble(rows, section) ? linesOf(rows, section) : tablesOf(rows, section, depth),
  );
  return found.concat(linesOf(rows, { from: sections.at(-1)?.to ?? 0, to: rows.count }));
}

function isText(rows: Rows, span: Span): boolean {
  return linesOf(rows, span).every(({ row }) => row.values.length === 1 && !isDatum(row.values[0]));
}

/** A few lines such as `Account: 123`, of which the first does not name columns. */
function isPreamble(rows: Rows, section: Section): boolean {
  if (section.to - section.from > MAX_LINES) return false;
  const [first, ...rest] = linesOf(rows, section).flatMap(({ row }) => (row.cols.length > 1 ? row : []));
  if (rest.length === 0) return true;
  const arePairs = [first, ...rest].every(({ cols }) => cols.length === 2);
  return arePairs && section.from === 0 && (first.values[0].endsWith(":") || isDatum(first.values[1]));
}

function linesOf(rows: Rows, { from, to }: Span): FoundLine[] {
  const lines = Array.from({ length: to - from }, (_, at) => filledCells(rows, from + at));
  return lines.filter(({ cols }) => cols.length > 0).map((row) => ({ kind: "line", row }));
}

function survey(rows: Rows, { from, to }: Span): Section {
  const columns: Columns = new Map();
  let head: number | undefined;
  for (let index = from; index < to; index++) {
    const { cols, values } = rows.at(index);
    if (head === undefined && values.filter(Boolean).length > 1) head = index;
    for (const col of cols) addRows(columns, col, index, index, 1);
  }
  return { from, to, columns, head };
}

function addRows(columns: Columns, col: number, first: number, last: number, count: number): void {
  const column = columns.get(col);
  if (!column) columns.set(col, { first, last, count });
  else {
    column.last = last;
    column.count += count;
  }
}

function addBlock(rows: Rows, sections: Section[], block: Section): void {
  const above = sections.at(-1);
  if (!above || startsTable(rows, above, block)) {
    sections.push(block);
    return;
  }
  for (const [col, { first, last, count }] of block.columns) addRows(above.columns, col, first, last, count);
  above.to = block.to;
  above.head ??= block.head;
}

/** Whether the rows after a gap have a header of their own. */
function startsTable(rows: Rows, above: Section, block: Section): boolean {
  if (block.head === undefined || block.head + 1 >= rows.count) return false;
  if (above.head === undefined) return true;
  const [header, next, last] = [block.head, block.head + 1, above.to - 1].map((index) => filledCells(rows, index));
  const isOutside = (col: number): boolean => !above.columns.has(col);
  const hasBody = block.head + 1 < block.to;
  if (hasBody && header.cols.every(isOutside)) return true;
  if (!hasOnlyNames(header) || header.cols.length * 2 <= next.cols.length) return false;
  if (header.cols.some(isOutside) && next.cols.some(isOutside)) return true;
  if (above.head === above.to - 1) return false;
  if (isBold(header) && !isBold(next)) return true;
  if (!hasBody) return false;
  if (namesData(header, next) || namesData(header, last)) return true;
  if (header.values.some(isDatum)) return false;
  const isNarrower = block.columns.size < last.cols.length && block.to - block.head > 2;
  const isRepeated = header.values.join() === filledCells(rows, above.head).values.join();
  return isNarrower || isRepeated || rows.topOf(block.from) - last.top > WIDE_GAP;
}

/** Whether one row has names in all the columns where another has amounts or dates. */
function namesData(header: Row, body: Row): boolean {
  const dataCols = new Set(body.cols.filter((_, at) => isDatum(body.values[at])));
  const over = filterCells(header, (col) => dataCols.has(col)).values;
  const areYears = over.length > 1 && over.every((value) => /^\d{4}$/.test(value));
  return over.length > 0 && (areYears || !over.some(isDatum));
}

function tablesOf(rows: Rows, section: Section, depth: number): Found[] {
  const span = { from: skipTitles(rows, section), to: section.to };
  const cols = [...section.columns].flatMap(([col, { last }]) => (last >= span.from ? col : [])).sort((a, b) => a - b);
  const lines: Found[] = linesOf(rows, { from: section.from, to: span.from });
  const lefts = depth < MAX_SIDE_SPLITS ? sideTableStarts(rows, span, cols, section.columns) : [];
  if (lefts.length === 0)
    return [...lines, { kind: "table", rows, ...span, cols, headerCount: countHeaderRows(rows, span) }];
  const edges = [0, ...lefts, Number.POSITIVE_INFINITY];
  const sides = edges.slice(1).map((right, at) => sliceColumns(rows, span, edges[at], right));
  return lines.concat(sides.flatMap((side) => findTables(side, depth + 1)));
}

/** The first column of each table that stands to the right of another. */
function sideTableStarts(rows: Rows, span: Span, cols: number[], columns: Columns): number[] {
  const groups: number[][] = [];
  for (const [at, col] of cols.entries()) {
    if (col !== cols[at - 1] + 1) groups.push([]);
    groups[groups.length - 1].push(col);
  }
  const isApart = (left: number[], right: number[]): boolean =>
    left.length > 1 && right.length > 1 && standsApart(rows, span, [left, right], columns);
  return groups.flatMap((group, at) => (at > 0 && isApart(groups[at - 1], group) ? group[0] : []));
}

/** Columns after a gap are a table if they have a header and keys of their own, or end at another row. */
function standsApart(rows: Rows, span: Span, [left, right]: number[][], columns: Columns): boolean {
  const keys = columns.get(right[0]);
  if (!keys || keys.count < (keys.last - keys.first + 1) * MIN_KEY_DENSITY) return false;
  const topOf = (group: number[]): Row[] => {
    const from = Math.max(span.from, columns.get(group[0])?.first ?? 0);
    const side = sliceColumns(
      rows,
      { from, to: Math.min(span.to, from + MAX_LINES) },
      group[0],
      group[0] + group.length,
    );
    return linesOf(side, { from: 0, to: side.count }).flatMap(({ row }) => (row.cols.length > 1 ? row : []));
  };
  const [header, next] = topOf(right);
  if (!next || !hasOnlyNames(header)) return false;
  const [leftEnd, rightEnd] = [left, right].map((group) =>
    Math.max(...group.map((col) => columns.get(col)?.last ?? 0)),
  );
  const endsInTotal = leftEnd === rightEnd + 1 && TOTAL.test(filledCells(rows, leftEnd).values[0] ?? "");
  const overhang = endsInTotal ? 0 : Math.abs(leftEnd - rightEnd);
  if (isDatum(next.values[0])) return overhang > 1 && header.cols[0] === right[0];
  const gap = right[0] - left[0] - left.length;
  return overhang > 0 || gap >= WIDE_GAP || header.values[0] === topOf(left).at(0)?.values[0];
}
