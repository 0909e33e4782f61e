import type { Element } from "../../model/element.ts";
import type { Limits } from "../../model/limits.ts";
import type { Reader, ReaderInput } from "../../model/reader.ts";
import { Sheet } from "../office/sheets/sheet.ts";
import { readText } from "./read-text.ts";
import { splitRows } from "./split-rows.ts";

/** In a tie the earlier wins: a comma is the likeliest to be part of a value, as in `1,5;2,5`. */
const DELIMITERS = ["\t", ";", ",", "|"];
const SAMPLE_CHARS = 64 * 1024;
const EXCEL_HINT = /^"?sep=(.)"?\n/i;

export async function open(input: ReaderInput): Promise<Reader> {
  const text = readText(input);
  return { elements: async () => readTable(text, input.settings.limits) };
}

function readTable(text: string, limits: Limits): Element[] {
  const body = text.replace(EXCEL_HINT, "");
  const sheet = new Sheet(limits);
  let row = 0;
  for (const values of splitRows(body, EXCEL_HINT.exec(text)?.[1] ?? findDelimiter(body.slice(0, SAMPLE_CHARS)))) {
    for (const [col, value] of values.entries()) sheet.add(row, col, value);
    row++;
  }
  return sheet.elements();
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
