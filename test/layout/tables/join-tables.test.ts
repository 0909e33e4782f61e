import { expect, test } from "vitest";
import { findTables } from "../../../src/layout/tables/find-tables.ts";
import { joinTables } from "../../../src/layout/tables/join-tables.ts";
import { tableRows } from "../../../src/model/table.ts";
import { onePage } from "../../support/pdf.ts";
import { caption, furniture, heading, paragraph } from "../../support/tree.ts";
import { blocksOfPdf } from "../read-pdf.ts";
import { drawPage } from "./draw-page.ts";
import { expectFullCover } from "./expect-full-cover.ts";

const RULE = "\n+----------+--------+";

function tableOn(pageNumber, ...rows) {
  const picture = RULE + rows.map(([label, value]) => `\n| ${label.padEnd(9)}| ${value.padEnd(7)}|${RULE}`).join("");
  return { kind: "table", table: findTables({ ...drawPage(picture), pageNumber })[0].table };
}

const HEADER = ["Crop", "Area"];
const first = tableOn(1, HEADER, ["Wheat", "120"], ["Barley", "64"]);
const repeated = tableOn(2, HEADER, ["Oats", "9"], ["Rye", "4"]);
const JOINED = [HEADER, ["Wheat", "120"], ["Barley", "64"], ["Oats", "9"], ["Rye", "4"]];

test("drops a repeated header and keeps each cell's page", () => {
  const tables = joinTables([
    [first, furniture("footer", "1")],
    [caption("Table 1 (continued)"), repeated],
  ]);
  expect(tables.map(tableRows)).toEqual([JOINED]);
  expectFullCover(tables[0]);
  expect(tables[0].cells.map((cell) => cell.box.pageNumber).join("")).toBe("1111112222");
});

test("joins a part that has no header", () => {
  expect(joinTables([[first], [tableOn(2, ["Oats", "9"], ["Rye", "4"])]]).map(tableRows)).toEqual([JOINED]);
});

test.each([
  [
    "a notice, whatever else stands between",
    [
      [first, paragraph("Draft 3")],
      [paragraph("Farm survey"), caption("Table 1 (Continued)"), repeated],
    ],
  ],
  [
    "a letterhead and a page count that repeat",
    [
      [heading("Farm survey"), first, paragraph("Page 1 of 2")],
      [heading("Farm survey"), repeated, paragraph("Page 2 of 2")],
    ],
  ],
])("joins across %s", (_, pages) => {
  expect(joinTables(pages).map(tableRows)).toEqual([JOINED]);
});

test.each([
  [
    "a heading for each",
    [
      [heading("Year 1"), first],
      [heading("Year 2"), repeated],
    ],
  ],
  ["an address", [[first], [paragraph("Suite 4, Mill Lane"), repeated]]],
  ["text after the first", [[first, paragraph("That is all.")], [repeated]]],
  ["a new caption", [[first], [caption("Table 2. Last year"), repeated]]],
  ["other headings", [[first], [tableOn(2, ["Herd", "Head"], ["Cows", "80"], ["Sheep", "300"])]]],
  ["a page between", [[first], [], [repeated]]],
])("keeps tables apart with %s", (_, pages) => {
  expect(joinTables(pages)).toHaveLength(2);
});

/** A statement's page without rules, whose columns start at fixed places. */
async function statementPage(rows: string[][], margin = 0) {
  const lefts = [20, 80, 200, 260, 320];
  const cells = rows.flatMap((row, line) =>
    row.map((value, col) => `BT /F 9 Tf ${margin + lefts[col]} ${250 - 14 * line} Td (${value}) Tj ET`),
  );
  return (await blocksOfPdf(onePage(cells.join(" "))))[0];
}

const HEADINGS = ["Date", "Details", "Out", "In", "Balance"];
const entries = (kinds: string) =>
  [...kinds].map((kind, day) => [
    `1${day} May`,
    `Payment ${"ABCDEF"[day]}`,
    kind === "o" ? "12.00" : "",
    kind === "i" ? "30.00" : "",
    `40${day}.00`,
  ]);
const OPENING = [HEADINGS, ...entries("oioioi")];

test.each([
  ["money out", [OPENING, entries("iiiiii")], 0],
  ["money in", [OPENING, entries("oooooo")], 0],
  ["money out, on a facing page", [OPENING, entries("iiiiii")], 30],
  ["each in turn, and then neither", [OPENING, entries("iiiiii"), entries("oooooo"), entries("ioioio")], 0],
  ["money out, before any other page", [entries("iiiiii"), entries("oioioi")], 0],
])("keeps amounts in their columns where a page lacks %s", async (_, pages, margin) => {
  const tables = joinTables(await Promise.all(pages.map((rows, index) => statementPage(rows, index % 2 ? margin : 0))));
  expect(tables.map(tableRows)).toEqual([pages.flat()]);
  expectFullCover(tables[0]);
});
