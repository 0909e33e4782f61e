import { findTables } from "../../../src/layout/tables/find-tables.ts";
import { tableRows } from "../../../src/model/table.ts";

const REGULAR = { name: "Serif", bold: false, italic: false, monospace: false };
const BOLD = { ...REGULAR, bold: true };
export const CHARACTER = 4;
export const LINE = 12;
const MARGIN = 40;
export const xOf = (column) => MARGIN + column * CHARACTER;

export function wordAt(text, x0, baseline, font = REGULAR) {
  const box = { x0, top: baseline - 8, x1: x0 + CHARACTER * text.length, bottom: baseline + 2 };
  return { ...box, text, rotation: 0, baseline, fontSize: 10, font, color: 0, markId: -1 };
}

export function blankPage() {
  return { pageNumber: 1, width: 600, height: 800, words: [], rules: [], fills: [], drawings: [], images: [] };
}

/**
 * Sets a page from a picture of it. A line of `-` and `+` is a rule and takes little room, `|` is a vertical rule,
 * a line that ends in `@bold` is bold and one that ends in `@shade` is shaded. Words are drawn in reading order.
 */
export function drawPage(picture) {
  const page = blankPage();
  const lines = picture.split("\n").slice(1);
  const width = Math.max(...lines.map((line) => line.replace(/ *@\w+$/, "").length));
  let y = MARGIN;
  for (const marked of lines) {
    const [line, style] = marked.split(/ *@(?=\w+$)/);
    const height = /^[ +|-]*--[ +|-]*$/.test(line) ? 4 : LINE;
    for (const { index } of line.matchAll(height === LINE ? /\|/g : /[|+]/g)) {
      page.rules.push({ x0: xOf(index + 0.5), top: y, x1: xOf(index + 0.5), bottom: y + height });
    }
    for (const { 0: text, index } of line.matchAll(/[^ |]+/g)) {
      if (height === LINE) page.words.push(wordAt(text, xOf(index), y + 9, style === "bold" ? BOLD : REGULAR));
      else page.rules.push({ x0: xOf(index), top: y + 2, x1: xOf(index + text.length), bottom: y + 2 });
    }
    if (style === "shade")
      page.fills.push({ x0: xOf(-1), top: y, x1: xOf(width + 1), bottom: y + LINE, color: 0xdddddd });
    y += height;
  }
  return page;
}

export function rowsOn(page) {
  return findTables(page).map(({ table }) => tableRows(table));
}
