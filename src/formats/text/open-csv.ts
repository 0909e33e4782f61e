import Papa from "papaparse";
import type { Element } from "../../model/element.ts";
import type { Limits } from "../../model/limits.ts";
import { QuireError } from "../../model/problem.ts";
import { Sheet } from "../office/sheets/sheet.ts";
import type { Reader, ReaderInput } from "../reader.ts";
import { readText } from "./read-text.ts";

/** In a tie the earlier wins: a comma is the likeliest to be part of a value, as in `1,5;2,5`. */
const DELIMITERS = ["\t", ";", ",", "|"];
const SAMPLE_CHARS = 64 * 1024;
const SAMPLE_ROWS = 100;
const EXCEL_HINT = /^"?sep=(.)"?\n/i;

export async function open(input: ReaderInput): Promise<Reader> {
  const text = readText(input);
  return { elements: async () => readTable(text, input.settings.limits) };
}

function readTable(text: string, limits: Limits): Element[] {
  const body = text.replace(EXCEL_HINT, "");
  const sheet = new Sheet(limits);
  let row = 0;
  Papa.parse<string[]>(body, {
    delimiter: EXCEL_HINT.exec(text)?.[1] ?? findDelimiter(body.slice(0, SAMPLE_CHARS)),
    newline: "\n",
    // The fast mode splits the whole file before the first row can be counted.
    fastMode: false,
    step({ data, errors }) {
      if (errors.some(({ code }) => code === "MissingQuotes")) {
        throw new QuireError("MALFORMED", `Row ${row + 1} opens a quoted value that is never closed.`);
      }
      for (const [col, value] of data.entries()) sheet.add(row, col, value);
      row++;
    },
  });
  return sheet.elements();
}

/** The delimiter that gives the most rows the same number of fields. */
function findDelimiter(sample: string): string {
  const scores = DELIMITERS.map((delimiter) => {
    const { data, errors } = Papa.parse<string[]>(sample, { delimiter, preview: SAMPLE_ROWS, skipEmptyLines: true });
    const widths = data.map((fields) => fields.length).filter((width) => width > 1);
    const agreeing = Math.max(0, ...widths.map((width) => widths.filter((other) => other === width).length));
    // Below any title lines, most rows of a table are delimited. A one-column file may hold a stray delimiter.
    const titleLines = data.findIndex((fields) => fields.length > 1);
    const isStray = widths.length * 2 < data.length - titleLines || (widths.length === 1 && titleLines > 0);
    return isStray ? 0 : agreeing - errors.length / 2;
  });
  const best = Math.max(...scores);
  return best > 0 ? DELIMITERS[scores.indexOf(best)] : ",";
}
