import { withoutStrikeMarks } from "../../../model/struck-text.ts";
import { type CellFormat, filledCells, type Row, type Rows, type Span } from "./rows.ts";

/** More lines than this above or below a table are data. */
export const MAX_LINES = 12;
const AMOUNT = /^[-+−(]*\p{Sc}? ?-?\d[\d\s.,']*(?:e[-+]?\d+)? ?[%)\p{Sc}]?$/iu;
const DATE_OR_BLANK = /^(?:\d[\d\s./:T-]*(?:[ap]m|Z)?|[-–—?]+|#?n\/?a|tb[cd]|true|false)$/i;
const YEAR = /^(?:19|20)\d\d$/;

/** What stands in a table's body, and seldom names a column. */
export function isDatum(value: string): boolean {
  const bare = bareValue(value);
  return AMOUNT.test(bare) || DATE_OR_BLANK.test(bare);
}

/** An amount that is struck through is an amount still. */
function bareValue(value: string): string {
  return withoutStrikeMarks(value).text;
}

function isBoldCell(format: CellFormat): boolean {
  if (!Array.isArray(format)) return format?.bold === true;
  return format.every((block) => "inlines" in block && block.inlines.every((run) => run.kind !== "text" || run.bold));
}

export function isBold({ formats }: Row): boolean {
  return formats.length > 0 && formats.every(isBoldCell);
}

/** Whether a row has no amounts. Years that follow one another are names. */
export function hasOnlyNames({ values }: Row): boolean {
  const amounts = values.map(bareValue).filter((value) => AMOUNT.test(value));
  const isNextYear = (value: string, at: number): boolean =>
    YEAR.test(value) && (at === 0 || Math.abs(Number(value) - Number(amounts[at - 1])) === 1);
  return amounts.length !== 1 && amounts.every(isNextYear);
}

/** How many rows at the top of a table name its columns. A sheet does not mark them. */
export function countHeaderRows(rows: Rows, { from, to }: Span): number {
  if (to - from < 2) return 0;
  const [first, second] = [filledCells(rows, from), filledCells(rows, from + 1)];
  const isTier = to - from > 2 && isTierOver(rows, first, second);
  if (isTier && (hasOnlyNames(second) || isBold(second))) return 2;
  return hasOnlyNames(first) || (isBold(first) && !isBold(second)) ? 1 : 0;
}

/** A few names over many, or merged names over groups of columns with the first column named only once. */
function isTierOver(rows: Rows, upper: Row, lower: Row): boolean {
  if (lower.cols.length >= Math.max(3, upper.cols.length * 2) && !lower.values.some(isDatum)) return true;
  const isWide = (col: number): boolean => (rows.mergeAt(upper.top, col)?.right ?? 0) > col + 1;
  return upper.cols.some(isWide) && (upper.cols[0] !== lower.cols[0] || (upper.cols.length > 1 && isBold(lower)));
}

/** The row at which a table starts, below its title and any lines such as `Account: 123`. */
export function skipTitles(rows: Rows, { from, to }: Span): number {
  const top = Array.from({ length: Math.min(to - from, MAX_LINES + 2) }, (_, at) => filledCells(rows, from + at));
  const widest = top.reduce((most, row) => (row.cols.length > most.cols.length ? row : most));
  const count = top.findIndex((row) => !isLine(row, widest));
  if (count < 1 || count > MAX_LINES) return from;
  const [above, header] = [top[count - 1], top[count]];
  if (rows.topOf(from + count) > above.top + 1) return from + count;
  const isIndented = above.cols[0] > widest.cols[0];
  const reachesHeader = (rows.mergeAt(above.top, above.cols[0])?.bottom ?? 0) > header.top;
  const isWide = rows.mergeAt(above.top, above.cols[0]) !== undefined;
  if (reachesHeader || (isIndented && (isWide || widest.cols.length === 2))) return from + count - 1;
  const isLoneText = above.cols.length === 1 && !isDatum(above.values[0]) && (isWide || widest.cols.length > 2);
  return isLoneText || hasOnlyNames(header) || isBold(header) ? from + count : from;
}

function isLine({ cols, values }: Row, widest: Row): boolean {
  const width = widest.cols.length;
  if (cols.length < 2) return true;
  const isPair = cols.length === 2 && width > 2 && cols[0] <= widest.cols[0] && cols[1] === cols[0] + 1;
  return isPair && (values[0].endsWith(":") || isDatum(values[1]) || (width > 3 && !values.some(isDatum)));
}
