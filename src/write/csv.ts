import { type Table, tableRows } from "../model/table.ts";

/** What a spreadsheet would run, even after leading blanks or in full-width form. */
const FORMULA_START = /^\s*[=+\-@＝＋－＠]|^[\t\r]/;
/** A signed amount, or dashes alone: neither can call a function or name a cell. */
const HARMLESS = /^(?:[+-] ?\p{Sc}?[.,]?\d[\d.,' \u00a0\u202f]*(?:e[+-]?\d+ ?)?[%\p{Sc}]?|-+)$/iu;

export function tableCsv(table: Table): string {
  return tableRows(table)
    .map((row) => `${row.map((value) => csvField(value ?? "")).join(",") || '""'}\n`)
    .join("");
}

function csvField(value: string): string {
  const text = FORMULA_START.test(value) && !HARMLESS.test(value) ? `'${value}` : value;
  // Semicolons and tabs part fields in some locales, where they could start a formula in mid-cell.
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
