import fc from "fast-check";
import { expect, test } from "vitest";
import { readAsTable } from "../../../src/layout/tables/read-as-table.ts";
import { tableRows } from "../../../src/model/table.ts";
import { blankPage, drawPage, rowsOn, wordAt, xOf } from "./draw-page.ts";
import { expectFullCover } from "./expect-full-cover.ts";

const WHOLE = { x0: 0, top: 0, x1: 600, bottom: 800 };
const rowsIn = (page, area, columns?) => tableRows(readAsTable(page, area, columns)!);

const PAIRS = `
Grower     Orchard Farm
Field      North`;

test("reads what the checks refuse", () => {
  expect(rowsOn(drawPage(PAIRS))).toEqual([]);
  expect(rowsIn(drawPage(PAIRS), WHOLE)).toEqual([
    ["Grower", "Orchard Farm"],
    ["Field", "North"],
  ]);
});

test("takes only the words whose centre is in the area, and gives null for none", () => {
  expect(rowsIn(drawPage(PAIRS), { x0: xOf(8), top: 40, x1: xOf(16), bottom: 50 })).toEqual([["Orchard"]]);
  expect(readAsTable(drawPage(PAIRS), { x0: 300, top: 0, x1: 600, bottom: 800 })).toBeNull();
});

test("makes no row or column of the margin around a frame", () => {
  const page = drawPage(`
+------+----+--+
| Oats | 95 |  |
+------+----+--+
| Rye  | 12 |  |
+------+----+--+`);
  expect(rowsIn(page, WHOLE)).toEqual([
    ["Oats", "95", ""],
    ["Rye", "12", ""],
  ]);
});

test("cuts at the caller's boundaries alone, in any order, and keeps an empty column", () => {
  const page = drawPage(`
03/05 Seed    Ltd 64.20
04/05 Diesel      38.00`);
  expect(rowsIn(page, WHOLE, [xOf(30), xOf(5.5), xOf(17.5), xOf(5.5), 0, 900])).toEqual([
    ["03/05", "Seed Ltd", "64.20", ""],
    ["04/05", "Diesel", "38.00", ""],
  ]);
});

test("takes the boundaries as displayed on a page that is upside down", () => {
  const page = drawPage(PAIRS);
  page.words = page.words.map((word) => ({
    ...word,
    ...{ x0: 600 - word.x1, x1: 600 - word.x0, top: 800 - word.bottom, bottom: 800 - word.top },
    baseline: 800 - word.baseline,
    rotation: 180,
  }));
  expect(rowsIn(page, WHOLE, [600 - xOf(9)])[0]).toEqual(["Grower", "Orchard Farm"]);
});

test("on any page, gives each word once and covers each slot once", () => {
  const place = fc.integer({ min: 20, max: 200 });
  const word = fc.tuple(fc.constantFrom("12", "4.50", "Oats", "and", "$"), place, place, fc.constantFrom(0, 0, 0, 270));
  const rule = fc.tuple(fc.boolean(), place, place, place);
  fc.assert(
    fc.property(
      fc.array(word, { minLength: 1, maxLength: 40 }),
      fc.array(rule, { maxLength: 8 }),
      fc.option(fc.array(place, { maxLength: 4 }), { nil: undefined, freq: 2 }),
      (words, rules, columns) => {
        const page = blankPage();
        page.words = words.map(([text, x, y, rotation]) => ({ ...wordAt(text, x, y), rotation }));
        page.rules = rules.map(([isLevel, x0, top, length]) =>
          isLevel ? { x0, top, x1: x0 + length, bottom: top } : { x0, top, x1: x0, bottom: top + length },
        );
        const table = readAsTable(page, WHOLE, columns)!;
        expectFullCover(table);
        const given = table.cells.flatMap(({ value }) => value.split(" ").filter(Boolean));
        expect(given.sort()).toEqual(words.map(([text]) => text).sort());
        if (columns) expect(table.colCount).toBe(new Set(columns).size + 1);
      },
    ),
    { seed: 1, numRuns: 300 },
  );
});
