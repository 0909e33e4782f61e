import { expect, test } from "vitest";
import { findTables } from "../../../src/layout/tables/find-tables.ts";
import { joinTables } from "../../../src/layout/tables/join-tables.ts";
import { tableElement } from "../../../src/model/build-table.ts";
import { tableRows } from "../../../src/model/table.ts";
import { asBlocks } from "../../../src/write/from-elements.ts";
import { drawPage } from "./draw-page.ts";
import { expectFullCover } from "./expect-full-cover.ts";

const join = (pages) => joinTables(pages.map(asBlocks));

const RULE = "\n+----------+--------+";
const text = (kind, text) => ({ kind, text, boxes: [] });

function tableOn(pageNumber, ...rows) {
  const picture = RULE + rows.map(([label, value]) => `\n| ${label.padEnd(9)}| ${value.padEnd(7)}|${RULE}`).join("");
  return tableElement(findTables({ ...drawPage(picture), pageNumber })[0].table);
}

const HEADER = ["Crop", "Area"];
const first = tableOn(1, HEADER, ["Wheat", "120"], ["Barley", "64"]);
const repeated = tableOn(2, HEADER, ["Oats", "9"], ["Rye", "4"]);
const JOINED = [HEADER, ["Wheat", "120"], ["Barley", "64"], ["Oats", "9"], ["Rye", "4"]];

test("drops a repeated header and keeps each cell's page", () => {
  const tables = join([
    [first, text("PAGE_FOOTER", "1")],
    [text("CAPTION", "Table 1 (continued)"), repeated],
  ]);
  expect(tables.map(tableRows)).toEqual([JOINED]);
  expectFullCover(tables[0]);
  expect(tables[0].cells.map((cell) => cell.box.pageNumber).join("")).toBe("1111112222");
});

test("joins a part that has no header", () => {
  expect(join([[first], [tableOn(2, ["Oats", "9"], ["Rye", "4"])]]).map(tableRows)).toEqual([JOINED]);
});

test.each([
  ["text after the first", [[first, text("PARAGRAPH", "That is all.")], [repeated]]],
  ["a new caption", [[first], [text("CAPTION", "Table 2. Last year"), repeated]]],
  ["other headings", [[first], [tableOn(2, ["Herd", "Head"], ["Cows", "80"], ["Sheep", "300"])]]],
  ["a page between", [[first], [], [repeated]]],
])("keeps tables apart with %s", (_, pages) => {
  expect(join(pages)).toHaveLength(2);
});
