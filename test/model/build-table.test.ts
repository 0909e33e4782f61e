import fc from "fast-check";
import { expect, test } from "vitest";
import { buildTable } from "../../src/model/build-table.ts";
import { DEFAULT_LIMITS } from "../../src/model/limits.ts";
import { tableRows } from "../../src/model/table.ts";
import { expectFullCover } from "../layout/tables/expect-full-cover.ts";

test("places cells around spans and pads short rows", () => {
  const table = buildTable([
    [
      { value: "a", rowSpan: 2 },
      { value: "b", colSpan: 2 },
    ],
    [{ value: "c" }, { value: "d" }],
    [{ value: "e" }],
  ]);
  expect(tableRows(table)).toEqual([
    ["a", "b", null],
    [null, "c", "d"],
    ["e", "", ""],
  ]);
});

test("stops absurd spans at the table's edge", () => {
  const table = buildTable([[{ value: "a", colSpan: 1e9 }], [{ value: "b", rowSpan: 1e9 }, { value: "c" }]]);
  expect(tableRows(table)).toEqual([
    ["a", null],
    ["b", "c"],
  ]);
});

test("refuses a grid that padding would blow up", () => {
  const rows = [Array.from({ length: 20 }, () => ({ value: "x" })), ...Array.from({ length: 20 }, () => [])];
  expect(() => buildTable(rows, { ...DEFAULT_LIMITS, maxTableCells: 100 })).toThrow(/--max-table-cells/);
});

test("covers every slot once and keeps every value", () => {
  const span = fc.oneof(fc.integer({ min: -1, max: 4 }), fc.constant(Number.NaN));
  const cell = fc.record({ value: fc.string({ minLength: 1 }), rowSpan: span, colSpan: span });
  fc.assert(
    fc.property(fc.array(fc.array(cell, { maxLength: 5 }), { maxLength: 6 }), (rows) => {
      const table = buildTable(rows);
      expectFullCover(table);
      expect(table.cells.map(({ value }) => value).filter(Boolean)).toEqual(rows.flat().map(({ value }) => value));
    }),
    { seed: 1, numRuns: 300 },
  );
});
