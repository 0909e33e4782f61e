import fc from "fast-check";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { HEAVY_OFFICE_INPUTS } from "../../../bench/inputs/office.ts";
import { odfOf, relationships, xlsxOf, zipOf } from "../../../bench/inputs/packages.ts";
import { Assets } from "../../../src/formats/office/common/figures.ts";
import { gridTable } from "../../../src/formats/office/common/grid-table.ts";
import { RECORD } from "../../../src/formats/office/sheets/biff.ts";
import { readDrawings, readPictureStore } from "../../../src/formats/office/sheets/biff-drawings.ts";
import { Sheet } from "../../../src/formats/office/sheets/sheet.ts";
import { DEFAULT_LIMITS } from "../../../src/model/limits.ts";
import { markdownOf, tablesOf, treeOf } from "../../support/read-file.ts";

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
  ["45356", "[$-107041E]d mmmm yyyy;@", "5 มีนาคม 2567"],
  ["45356", "[$-D07041E]d/m/yy", "๕/๓/๖๗"],
  ["45356", "ว ดดด ปปปป", "๕ มี.ค. ๒๕๖๗"],
  ["12", "0 &quot;ด&quot;", "12 ด"],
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
  ['<c t="str"><v>a_x0000_b_x000B_c</v></c>', "ab\nc"],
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

test("formulas without results are shown, shared ones as each cell has them", async () => {
  const cells = [
    '<c t="str"><f t="shared" si="0" ref="A1:B1">LOG10(Z2)+$C$1&amp;"D4"</f></c>',
    '<c><f t="shared" si="0"/><v/></c>',
    '<c t="str"><f>""</f><v></v></c>',
    '<c><f>HYPERLINK("https://example.com/","Tides")</f></c>',
  ];
  const book = xlsxOf(`<row>${cells.join("")}</row>`);
  expect(await tablesOf("a.xlsx", book)).toEqual([[['=LOG10(Z2)+$C$1&"D4"', '=LOG10(AA2)+$C$1&"D4"', "Tides"]]]);
  expect(await markdownOf("a.xlsx", book)).toContain("[Tides](https://example.com/)");
  const cell = '<table:table-cell table:formula="of:=SUM([.A2:.A3])"/>';
  const sheet = odfOf("spreadsheet", `<table:table><table:table-row>${cell}</table:table-row></table:table>`);
  expect(await tablesOf("a.ods", sheet)).toEqual([[["=SUM(A2:A3)"]]]);
});

test("a thread is one comment with its replies, and not also a note", async () => {
  const post = (id: string, more: string) =>
    `<threadedComment ref="A1" id="${id}" personId="p" ${more}><text>${id}</text></threadedComment>`;
  const book = zipOf({
    ...unzipSync(xlsxOf("<row><c><v>12</v></c></row>")),
    "xl/_rels/workbook.xml.rels": relationships([
      ["worksheet", "sheet.xml"],
      ["person", "people.xml"],
    ]),
    "xl/_rels/sheet.xml.rels": relationships([
      ["threadedComment", "threads.xml"],
      ["comments", "notes.xml"],
    ]),
    "xl/people.xml": '<personList><person id="p" displayName="Pilot"/></personList>',
    "xl/threads.xml": `<all>${post("Why", 'dT="2024-03-05T09:30:00.12"')}${post("Because", 'parentId="Why"')}</all>`,
    "xl/notes.xml": '<comments><comment ref="A1"><text><t>Old</t></text></comment></comments>',
  });
  const thread = { author: "Pilot", createdAt: "2024-03-05T09:30:00Z", quote: "12", replies: [{ author: "Pilot" }] };
  expect(await treeOf("a.xlsx", book)).toMatchObject([{ kind: "sheet", name: "Data", blocks: [{}, {}, thread] }]);
});

test("an xls comment's text stops where its formatting starts", () => {
  const body = (...words: number[]) => Buffer.from(Uint16Array.from(words).buffer);
  const records = [
    { type: RECORD.object, body: body(0x15, 0x12, 0x19, 7), more: [] },
    { type: RECORD.text, body: body(0, 0, 0, 0, 0, 3), more: [Buffer.from("\0Why"), Buffer.from("\0abcdefg")] },
    { type: RECORD.note, body: body(0, 0, 0, 7, 0), more: [] },
  ];
  const blocks = readDrawings(records, readPictureStore([], new Assets()), new Sheet(DEFAULT_LIMITS));
  expect(blocks).toMatchObject([{ kind: "comment", blocks: [{ inlines: [{ text: "Why" }] }] }]);
});
