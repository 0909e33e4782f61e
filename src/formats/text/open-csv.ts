import { once } from "../../model/once.ts";
import type { Reader, ReaderInput } from "../../model/reader.ts";
import { MAX_LINES } from "../office/sheets/headers.ts";
import type { Row, Rows } from "../office/sheets/rows.ts";
import { tableBlocks } from "../office/sheets/table-blocks.ts";
import { tablesText } from "../office/sheets/tables-text.ts";
import { readText } from "./read-text.ts";
import { RowSplitter, splitRows } from "./split-rows.ts";

/** In a tie the earlier wins: a comma is the likeliest to be part of a value, as in `1,5;2,5`. */
const DELIMITERS = ["\t", ";", ",", "|"];
const SAMPLE_CHARS = 64 * 1024;
const EXCEL_HINT = /^"?sep=(.)"?\n/i;

export async function open(input: ReaderInput): Promise<Reader> {
  const rows = (): Rows => indexRows(readText(input));
  return {
    tree: async () => tableBlocks(rows(), input.settings.limits),
    text: once(async () => tablesText(rows(), input.bytes.length)),
  };
}

/** Keeps only where each row starts, and splits it again when it is asked for. */
function indexRows(text: string): Rows {
  const body = text.replace(EXCEL_HINT, "");
  const sample = body.slice(0, SAMPLE_CHARS);
  const delimiter = EXCEL_HINT.exec(text)?.[1] ?? findDelimiter(sample);
  const splitter = new RowSplitter(body, delimiter);
  const titles = findTitles(sample, delimiter);
  const starts: number[] = [];
  const tops: number[] = [];
  for (let top = 0; splitter.position < body.length; top++) {
    const start = splitter.position;
    if (!splitter.next().some((value) => value.trim())) continue;
    starts.push(start);
    tops.push(top);
  }
  function at(index: number): Row {
    splitter.position = starts[index];
    const row: Row = { top: tops[index], cols: [], values: [], formats: [] };
    const title = titles.at(row.top);
    (title ? [title] : splitter.next()).forEach((field, col) => {
      const value = field.trim();
      if (!value) return;
      row.cols.push(col);
      row.values.push(value);
    });
    return row;
  }
  return { count: starts.length, topOf: (index) => tops[index], at, mergeAt: () => undefined };
}

/** By row, the lines over the table in which the delimiter is punctuation: `Bookings, March`. */
function findTitles(sample: string, delimiter: string): (string | undefined)[] {
  const rows: string[][] = [];
  for (const row of splitRows(sample, delimiter)) if (rows.push(row) > MAX_LINES) break;
  const isSentence = (row: string[]): boolean => row.slice(1).every((value) => /^ \S/.test(value));
  const tableStart = rows.findIndex((row) => !isSentence(row));
  const isTitle = (row: string[]): boolean => row.length < rows[tableStart].length;
  return rows.slice(0, Math.max(0, tableStart)).map((row) => (isTitle(row) ? row.join(delimiter) : undefined));
}

/** The delimiter that gives the most rows of one width. A wrong one also leaves quotes in the values. */
function findDelimiter(sample: string): string {
  const tables = DELIMITERS.map((delimiter) =>
    [...splitRows(sample, delimiter)].filter((row) => row.length > 1 || row[0]),
  );
  const quotes = tables.map((rows) => rows.join().split('"').length);
  const scores = tables.map((rows, index) => agreeingRows(rows) - (quotes[index] - Math.min(...quotes)) / 2);
  const best = Math.max(...scores);
  return best > 0 ? DELIMITERS[scores.indexOf(best)] : ",";
}

function agreeingRows(rows: string[][]): number {
  const widths = rows.map((values) => values.length).filter((width) => width > 1);
  // Below any title lines, most rows of a table are delimited. A one-column file may hold a stray delimiter.
  const titleLines = rows.findIndex((values) => values.length > 1);
  if (widths.length * 2 < rows.length - titleLines || (widths.length === 1 && titleLines > 0)) return 0;
  return Math.max(0, ...[...new Set(widths)].map((width) => widths.filter((other) => other === width).length));
}
