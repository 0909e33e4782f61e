import { rowText, writeText } from "../../../write/text.ts";
import { type FoundTable, findTables } from "./find-tables.ts";
import type { Rows } from "./rows.ts";
import { lineOf } from "./table-blocks.ts";

const ROWS_PER_BATCH = 200;

/** The text of `tableBlocks`, without holding the cells. It gathers as UTF-8, in half the memory of a wide string. */
export function tablesText(rows: Rows, likelyBytes: number): string {
  let output = Buffer.allocUnsafe(likelyBytes);
  let length = 0;
  function write(text: string): void {
    const end = length + Buffer.byteLength(text);
    if (end > output.length) output = Buffer.concat([output], Math.ceil(end * 1.25));
    length += output.write(text, length);
  }
  for (const found of findTables(rows)) {
    if (length > 0) write("\n\n");
    if (found.kind === "line") write(writeText(lineOf(found.row)));
    else writeTable(found, write);
  }
  return output.toString("utf8", 0, length);
}

function writeTable({ rows, from, to, cols }: FoundTable, write: (text: string) => void): void {
  const places = new Map(cols.map((col, place) => [col, place]));
  function line(index: number): string {
    const row = rows.at(index);
    if (row.cols.length === cols.length) return rowText(row.values);
    const values: string[] = [];
    for (const [at, col] of row.cols.entries()) values[places.get(col) ?? 0] = row.values[at];
    return rowText(values);
  }
  for (let start = from; start < to; start += ROWS_PER_BATCH) {
    const lines = Array.from({ length: Math.min(ROWS_PER_BATCH, to - start) }, (_, at) => line(start + at));
    write((start > from ? "\n" : "") + lines.join("\n"));
  }
}
