import type { Element, TextRun } from "../model/element.ts";
import { type Box, boundsOf } from "../model/geometry.ts";
import type { Table, TableCell } from "../model/table.ts";
import { headerRowCount } from "../model/table.ts";
import { MarkdownWriter } from "./markdown.ts";

/** Places to cut text, best first: a line's end, a sentence's end, a space. */
const BREAKS = [/\n/g, /[.!?]["'”’)]?\s|[。！？]/g, /\s/g];

/** Cuts an element into parts whose Markdown has at most `maxChars`, and the first part's at most `firstChars`. */
export function splitElement(element: Element, maxChars: number, firstChars = maxChars): Element[] {
  const length = lengthOf(element);
  if (length <= firstChars || (length <= maxChars && (element.table || element.kind === "CODE"))) return [element];
  return element.table
    ? splitTable(element, element.table, maxChars, firstChars)
    : splitText(element, maxChars, firstChars);
}

function lengthOf(element: Element): number {
  return new MarkdownWriter().next(element).length;
}

/** The largest count up to `most` that fits, or 0. Starts from a guess, so the cost follows the answer's size. */
function longestFit(guess: number, most: number, fits: (count: number) => boolean): number {
  let low = 0;
  let high = Math.min(guess, most);
  while (fits(high)) {
    if (high === most) return most;
    low = high;
    high = Math.min(high * 2, most);
  }
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (fits(middle)) low = middle;
    else high = middle;
  }
  return low;
}

function splitText(element: Element, maxChars: number, firstChars: number): Element[] {
  const runs = element.runs ?? [{ text: element.text }];
  const text = runs.map((run) => run.text).join("");
  const sliceRuns = runSlicer(runs);
  const parts: Element[] = [];
  for (let start = 0; start < text.length; ) {
    const room = parts.length === 0 ? firstChars : maxChars;
    const isLaterItem = start > 0 && element.kind === "LIST_ITEM";
    const base: Element = isLaterItem ? { kind: "PARAGRAPH", text, boxes: element.boxes } : element;
    const slice = (count: number): Element => ({
      ...base,
      text: text.slice(start, start + count).trimEnd(),
      runs: element.runs && sliceRuns(start, start + count),
    });
    const fit = longestFit(room, text.length - start, (count) => lengthOf(slice(count)) <= room);
    const count = start + fit === text.length ? fit : cutPoint(text.slice(start, start + fit));
    if (count === 0) return [...parts, ...splitBare(slice(text.length - start), maxChars)];
    if (/\S/.test(slice(count).text)) parts.push(slice(count));
    start += count;
  }
  return parts;
}

/** For markup that leaves no room for text: a fence, a long link or a list's marker. */
function splitBare({ text, marker, boxes }: Element, maxChars: number): Element[] {
  return splitText({ kind: "PARAGRAPH", text: marker ? `${marker} ${text}` : text, boxes }, maxChars, maxChars);
}

function cutPoint(text: string): number {
  for (const pattern of BREAKS) {
    const last = [...text.matchAll(pattern)].at(-1);
    const end = last ? last.index + last[0].length : 0;
    if (end > (pattern === BREAKS.at(-1) ? 0 : text.length / 2)) return end;
  }
  return /[\ud800-\udbff]$/.test(text) ? text.length - 1 : text.length;
}

/** Slices by offsets in the runs' text. Starts never go back, so each search resumes from the last. */
function runSlicer(runs: TextRun[]): (start: number, end: number) => TextRun[] {
  let first = 0;
  let firstOffset = 0;
  return (start, end) => {
    while (first < runs.length && firstOffset + runs[first].text.length <= start)
      firstOffset += runs[first++].text.length;
    const slice: TextRun[] = [];
    for (let i = first, offset = firstOffset; i < runs.length && offset < end; offset += runs[i++].text.length) {
      slice.push({ ...runs[i], text: runs[i].text.slice(Math.max(0, start - offset), end - offset) });
    }
    return slice;
  };
}

function splitTable(element: Element, table: Table, maxChars: number, firstChars: number): Element[] {
  const rows = cellsByRow(table);
  const marked = headerRowCount(table);
  // Markdown shows a table's first row as its header, whether or not it is one.
  const headerCount = marked > 0 && marked < table.rowCount ? marked : 1;
  const header = rows.slice(0, headerCount);
  if (rows.length <= headerCount) return splitBare(element, maxChars);

  const parts: Element[] = [];
  for (let start = headerCount, guess = 1; start < rows.length; start += guess) {
    const room = parts.length === 0 ? firstChars : maxChars;
    const slice = (count: number): Element => tablePart(element, table, header, rows.slice(start, start + count));
    guess = Math.max(
      1,
      longestFit(guess, rows.length - start, (count) => lengthOf(slice(count)) <= room),
    );
    const part = slice(guess);
    if (lengthOf(part) <= maxChars) parts.push(part);
    else for (const piece of splitBare({ ...part, text: rowText(header, rows[start]) }, maxChars)) parts.push(piece);
  }
  return parts;
}

/** For each row, the cells that cover it. */
function cellsByRow(table: Table): TableCell[][] {
  const rows = Array.from({ length: table.rowCount }, (): TableCell[] => []);
  for (const cell of table.cells) {
    for (let row = cell.row; row < cell.row + cell.rowSpan; row++) rows[row].push(cell);
  }
  return rows.map((row) => row.sort((a, b) => a.col - b.col));
}

function tablePart(element: Element, table: Table, header: TableCell[][], body: TableCell[][]): Element {
  const cells = [...renumber(header, 0), ...renumber(body, header.length)];
  const boxes = body.flat().flatMap((cell): Box[] => (cell.box ? [cell.box] : []));
  return {
    ...element,
    table: { ...table, rowCount: header.length + body.length, cells },
    boxes: boxes.length > 0 ? [{ ...boundsOf(boxes), pageNumber: boxes[0].pageNumber }] : element.boxes,
  };
}

/** A merged cell is cut down to the rows given. */
function renumber(rows: TableCell[][], firstRow: number): TableCell[] {
  const copies = new Map<TableCell, TableCell>();
  rows.forEach((row, i) => {
    for (const cell of row) {
      const copy = copies.get(cell);
      if (copy) copy.rowSpan++;
      else copies.set(cell, { ...cell, row: firstRow + i, rowSpan: 1 });
    }
  });
  return [...copies.values()];
}

/** A row too long for any table, as a line for each cell under its column's name. */
function rowText(header: TableCell[][], row: TableCell[]): string {
  const names: string[] = [];
  for (const cell of new Set(header.flat())) {
    for (let col = cell.col; col < cell.col + cell.colSpan; col++)
      names[col] = `${names[col] ?? ""} ${cell.value}`.trim();
  }
  return row
    .map((cell) => [names[cell.col], cell.value].filter(Boolean).join(": "))
    .filter(Boolean)
    .join("\n");
}
