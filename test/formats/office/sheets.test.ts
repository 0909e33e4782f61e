import fc from "fast-check";
import { expect, test } from "vitest";
import { HEAVY_OFFICE_INPUTS } from "../../../bench/inputs/office.ts";
import { odfOf, xlsxOf } from "../../../bench/inputs/packages.ts";
import { gridTable } from "../../../src/formats/office/common/grid-table.ts";
import { DEFAULT_LIMITS } from "../../../src/model/limits.ts";
import { tablesOf } from "../../support/read-file.ts";

const shown = async (cell: string, parts = {}) =>
  (await tablesOf("a.xlsx", xlsxOf(`<row>${cell}</row>`, parts)))[0][0][0];

test.each([
  ["0.30000000000000004", "General", "0.3"],
  ["-12.25", "General", "-12.25"],
  ["1234.567890123", "General", "1234.56789"],
  ["4006381333931", "General", "4006381333931"],
  ["-1234.5", "#,##0.00;(#,##0.00)", "(1,234.50)"],
  ["42", "00000", "00042"],
  ["45356.75", "d mmm yyyy h:mm AM/PM", "5 Mar 2024 6:00 PM"],
  ["1.5", "[h]:mm", "36:00"],
  ["7", "0;0;0;0;0;[", "7"],
])("%s under the format %s shows as %s", async (value, format, text) => {
  expect(await shown(`<c s="1"><v>${value}</v></c>`, { formats: [format] })).toBe(text);
});

test.each([
  ['<c t="b"><v>1</v></c>', "TRUE"],
  ['<c t="e"><v>#DIV/0!</v></c>', "#DIV/0!"],
  ['<c t="str"><f>A2</f><v>007</v></c>', "007"],
  ["<c><f>SUM(A2:A3)</f></c>", "=SUM(A2:A3)"],
  ['<c t="inlineStr"><is><r><t>港</t></r><r><t>_x000D_\nA</t></r><rPh><t>みなと</t></rPh></is></c>', "港\nA"],
  ['<c t="d" s="1"><v>2024-03-05T00:00:00</v></c>', "5.3.2024"],
])("%s shows as %j", async (cell, text) => {
  expect(await shown(cell, { formats: ["d\\.m\\.yyyy"] })).toBe(text);
});

test("the 1904 date system moves dates and not durations", async () => {
  const parts = { formats: ["yyyy-mm-dd", "[h]"], properties: 'date1904="1"' };
  expect(await shown('<c s="1"><v>1</v></c>', parts)).toBe("1904-01-02");
  expect(await shown('<c s="2"><v>1</v></c>', parts)).toBe("24");
});

test("empty rows and columns cost nothing", async () => {
  expect(await tablesOf("a.xlsx", HEAVY_OFFICE_INPUTS["sparse.xlsx"]())).toEqual([
    [
      ["1", ""],
      ["", "2"],
    ],
  ]);
  const row = (text: string, count: number) =>
    `<table:table-row table:number-rows-repeated="${count}"><table:table-cell table:number-columns-repeated="${count}">${text}</table:table-cell></table:table-row>`;
  const sheet = odfOf("spreadsheet", `<table:table>${row("<text:p>a</text:p>", 2)}${row("", 1_000_000)}</table:table>`);
  expect(await tablesOf("a.ods", sheet)).toEqual([
    [
      ["a", "a"],
      ["a", "a"],
    ],
  ]);
});

test("a merge keeps its span, unless it covers the whole sheet", async () => {
  const merged = (range: string) =>
    tablesOf(
      "a.xlsx",
      xlsxOf("<row><c><v>1</v></c></row>", { after: `<mergeCells><mergeCell ref="${range}"/></mergeCells>` }),
    );
  expect(await merged("A1:C2")).toEqual([
    [
      ["1", null, null],
      [null, null, null],
    ],
  ]);
  expect(await merged("A1:XFD1048576")).toEqual([[["1"]]]);
});

test.each(["diagonal.xlsx", "repeated.ods"])("%s is refused", async (name) => {
  await expect(tablesOf(name, HEAVY_OFFICE_INPUTS[name]())).rejects.toMatchObject({ code: "LIMIT_EXCEEDED" });
});

test("any cells make a grid with each slot covered once and each value kept", () => {
  const edge = fc.integer({ min: 0, max: 6 });
  fc.assert(
    fc.property(
      fc.array(fc.record({ top: edge, left: edge, bottom: edge, right: edge }), { minLength: 1 }),
      (ranges) => {
        const source = ranges.map((range, index) => ({ ...range, value: `v${index}`, blocks: null, isHeader: false }));
        const { cells, rowCount, colCount } = gridTable(source, DEFAULT_LIMITS)[0].table!;
        const covers = Array(rowCount * colCount).fill(0);
        for (const { row, col, rowSpan, colSpan } of cells) {
          for (let slot = 0; slot < rowSpan * colSpan; slot++)
            covers[(row + Math.floor(slot / colSpan)) * colCount + col + (slot % colSpan)]++;
        }
        expect(covers).toEqual(Array(rowCount * colCount).fill(1));
        expect(cells.flatMap(({ value }) => value.match(/v\d+/g) ?? []).sort()).toEqual(
          source.map(({ value }) => value).sort(),
        );
      },
    ),
    { seed: 1, numRuns: 300 },
  );
});
