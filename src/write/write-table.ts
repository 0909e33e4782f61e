import type { Table, TableCell } from "../model/table.ts";
import { tableRows } from "../model/table.ts";
import { escapePart, hasTildePair } from "./escape.ts";

const LINE_BREAKS = /[\r\n]+/;
/** What a spreadsheet would run, even after leading blanks or in full-width form. */
const FORMULA_START = /^\s*[=+\-@＝＋－＠]|^[\t\r]/;
/** A signed amount, or dashes alone: neither can call a function or name a cell. */
const HARMLESS = /^(?:[+-] ?\p{Sc}?[.,]?\d[\d.,' \u00a0\u202f]*(?:e[+-]?\d+ ?)?[%\p{Sc}]?|-+)$/iu;
const HTML_ESCAPES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };

/** A line for each row, with tabs between its cells. */
export function tableText(table: Table): string {
  return tableRows(table)
    .map((row) =>
      row
        .map((value) => value?.replace(/[\t\r\n]+/g, " ") ?? "")
        .join("\t")
        .trimEnd(),
    )
    .join("\n");
}

export function tableCsv(table: Table): string {
  return tableRows(table)
    .map((row) => `${row.map((value) => csvField(value ?? "")).join(",") || '""'}\n`)
    .join("");
}

/** GFM, or HTML where cells span, which GFM cannot express. */
export function tableMarkdown(table: Table): string {
  if (table.cells.length === 0) return "";
  return table.cells.some((cell) => cell.rowSpan > 1 || cell.colSpan > 1) ? htmlTable(table) : pipeTable(table);
}

function csvField(value: string): string {
  const text = FORMULA_START.test(value) && !HARMLESS.test(value) ? `'${value}` : value;
  // Semicolons and tabs part fields in some locales, where they could start a formula in mid-cell.
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

function pipeTable(table: Table): string {
  const lines = tableRows(table).map((row) => `| ${row.map((value) => pipeCell(value ?? "")).join(" | ")} |`);
  lines.splice(1, 0, `|${" --- |".repeat(table.colCount)}`);
  return lines.join("\n");
}

function pipeCell(value: string): string {
  return joinLines(value, (line) => escapePart(line, hasTildePair(value), false)).replaceAll("|", "\\|");
}

function htmlTable(table: Table): string {
  const rows = new Array<string>(table.rowCount).fill("");
  for (const cell of table.cells) rows[cell.row] += htmlCell(cell);
  return `<table>\n${rows.map((row) => `<tr>${row}</tr>\n`).join("")}</table>`;
}

function htmlCell({ value, isHeader, rowSpan, colSpan }: TableCell): string {
  const tag = isHeader ? "th" : "td";
  const spans = (rowSpan > 1 ? ` rowspan="${rowSpan}"` : "") + (colSpan > 1 ? ` colspan="${colSpan}"` : "");
  return `<${tag}${spans}>${joinLines(value, escapeHtml)}</${tag}>`;
}

function escapeHtml(text: string): string {
  return text.replace(/[&<>]/g, (character) => HTML_ESCAPES[character]);
}

/** A line end inside a cell would end the table. */
function joinLines(value: string, escapeLine: (line: string) => string): string {
  return value
    .split(LINE_BREAKS)
    .map((line) => escapeLine(line.trim()))
    .join("<br>");
}
