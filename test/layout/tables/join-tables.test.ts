import { expect, test } from "vitest";
import { findTables } from "../../../src/layout/tables/find-tables.ts";
import { joinTables } from "../../../src/layout/tables/join-tables.ts";
import { tableRows } from "../../../src/model/table.ts";
import { caption, furniture, heading, paragraph } from "../../support/tree.ts";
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
