import { findTables } from "../../../src/layout/tables/find-tables.ts";
import { tableRows } from "../../../src/model/table.ts";

const REGULAR = { name: "Serif", bold: false, italic: false, monospace: false };
const FONTS = { bold: { ...REGULAR, bold: true }, italic: { ...REGULAR, italic: true } };
const CHARACTER = 4;
const LINE = 12;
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
 * and a line may end in `@bold`, `@italic` or `@shade`. Words are drawn in reading order. Lines that start with `@`
 * take no room: `@drawing`, `@image` and `@fill` add a shape by its left, top, right and bottom in characters and
 * lines, and `@later COLUMN DROP LINE` draws what is right of a column after the rest, and so many points lower,
 * from a line on.
 */
export function drawPage(picture) {
  const page = blankPage();
  const all = picture.split("\n").slice(1);
  const lines = all.filter((line) => !line.startsWith("@"));
  const width = Math.max(...lines.map((line) => line.replace(/ *@\w+$/, "").length));
  let y = MARGIN;
  for (const marked of lines) {
    const [line, style] = marked.split(/ *@(?=\w+$)/);
    const height = /^[ +|-]*--[ +|-]*$/.test(line) ? 4 : LINE;
    for (const { index } of line.matchAll(height === LINE ? /\|/g : /[|+]/g)) {
      page.rules.push({ x0: xOf(index + 0.5), top: y, x1: xOf(index + 0.5), bottom: y + height });
    }
    for (const { 0: text, index } of line.matchAll(/[^ |]+/g)) {
      if (height === LINE) page.words.push(wordAt(text, xOf(index), y + 9, FONTS[style]));
      else page.rules.push({ x0: xOf(index), top: y + 2, x1: xOf(index + text.length), bottom: y + 2 });
    }
    if (style === "shade")
      page.fills.push({ x0: xOf(-1), top: y, x1: xOf(width + 1), bottom: y + LINE, color: 0xdddddd });
    y += height;
  }
  for (const line of all) if (line.startsWith("@")) follow(line.split(" "), page);
  return page;
}

function follow([order, ...texts], page) {
  const values = texts.map(Number);
  if (order === "@later") {
    const [column, drop, line = 0] = values;
    const lower = (word) => wordAt(word.text, word.x0, word.baseline + drop, word.font);
    const isLater = (word) => word.x0 >= xOf(column) && word.top >= MARGIN + LINE * line;
    page.words = [...page.words.filter((word) => !isLater(word)), ...page.words.filter(isLater).map(lower)];
  } else {
    const [left, top, right, bottom] = values;
    const rect = { x0: xOf(left), top: MARGIN + LINE * top, x1: xOf(right), bottom: MARGIN + LINE * bottom };
    page[`${order.slice(1)}s`].push({ ...rect, color: 0x3366cc });
  }
}

export function rowsOn(page) {
  return findTables(page).map(({ table }) => tableRows(table));
}
