import { read, write } from "@e965/xlsx";
import { describe, expect, test } from "vitest";
import { compoundFileOf, elementsOf, fixture, markdownOf, openFile, tablesOf } from "../../support/read-file.ts";

const FEES = [
  ["Berth", "Fee", null],
  ["North", "Day", "12"],
  [null, "Week", "70"],
];
const BUDGET = [
  ["Item", "Due", "Cost", "Share"],
  ["Dredging", "2024-03-05", "12,500.50", "80%"],
  ["Café roof", "2024-11-30", "3,125.00", "20%"],
  ["Total", null, "15,625.50", "100%"],
];
const HANDBOOKS = ["handbook.docx", "office/handbook.doc", "office/handbook.odt", "office/handbook.rtf"];
const BUDGETS = ["budget.xlsx", "office/budget.xls", "office/budget.ods"];
const BRIEFINGS = ["briefing.pptx", "office/briefing.ppt", "office/briefing.odp"];

const outlineOf = async (path: string) =>
  (await elementsOf(path, fixture(path))).map(({ kind, level, marker, text }) =>
    [kind, level, marker, kind !== "TABLE" && text].filter(Boolean).join(" "),
  );

describe.each(HANDBOOKS)("%s", (path) => {
  test("has its structure, and no deleted text", async () => {
    expect(await outlineOf(path)).toEqual([
      "PAGE_HEADER Harbour office",
      "HEADING 1 Harbour handbook",
      "PARAGRAPH Boats arrive at high tide and leave before dusk.[1] See the tide table.",
      "HEADING 2 Arriving",
      "LIST_ITEM 1. Call the office",
      "LIST_ITEM • Use channel 12",
      "LIST_ITEM 2. Tie up",
      "HEADING 2 Fees",
      "TABLE",
      "PARAGRAPH A berth is 40 m². Signs say café, гавань and 港.",
      "PARAGRAPH Mind the gap.",
      "FOOTNOTE [1] Earlier in winter.",
      "PAGE_FOOTER Revised each spring",
    ]);
    expect(await tablesOf(path, fixture(path))).toEqual([FEES]);
  });

  test("keeps emphasis and links", async () => {
    const markdown = await markdownOf(path, fixture(path));
    expect(markdown).toContain("**high tide** and leave *before dusk*");
    expect(markdown).toContain("1. Call the office\n   - Use channel 12\n2. Tie up");
    expect(markdown).toContain("[tide table](https://example.com/tides)");
  });
});

test.each(BUDGETS)("%s has a table for each sheet, with values as displayed", async (path) => {
  expect(await outlineOf(path)).toEqual(["HEADING 1 Budget", "TABLE", "HEADING 1 Fees", "TABLE"]);
  expect(await tablesOf(path, fixture(path))).toEqual([BUDGET, FEES]);
});

test.each(["xlsb", "xlml"] as const)("the budget saved as %s has the same tables", async (bookType) => {
  const saved = write(read(fixture("budget.xlsx"), { cellNF: true }), { type: "buffer", bookType });
  expect(await tablesOf("budget.xls", saved)).toEqual([BUDGET, FEES]);
});

test.each(BRIEFINGS)("%s has its slides in order, with notes and tables", async (path) => {
  expect((await outlineOf(path)).slice(0, 5)).toEqual([
    "HEADING 1 Harbour briefing",
    "LIST_ITEM • Dredge the channel",
    "LIST_ITEM • Start in März",
    "LIST_ITEM • Mend the roof",
    "SPEAKER_NOTE Thank the volunteers.",
  ]);
  expect(await markdownOf(path, fixture(path))).toContain("- Dredge the channel\n  - Start in März\n- Mend the roof");
  expect(await tablesOf(path, fixture(path))).toEqual([FEES]);
});

describe.each([...HANDBOOKS, ...BUDGETS, ...BRIEFINGS])("%s", (path) => {
  test("has metadata", async () => {
    expect(await (await openFile(path, fixture(path))).metadata!()).toMatchObject({
      title: `Harbour ${/(\w+)\./.exec(path)![1]}`,
      author: "Quire",
      createdAt: "2024-03-05T09:30:00Z",
    });
  });

  test("is MALFORMED when cut short or empty", async () => {
    for (const length of [2000, 0]) {
      await expect(elementsOf(path, fixture(path).subarray(0, length))).rejects.toMatchObject({ code: "MALFORMED" });
    }
  });
});

test.each([
  ...["docx", "xlsx", "xlsb", "pptx", "doc", "xls", "ppt"].map(
    (type) => [type, fixture("office/locked.docx")] as const,
  ),
  ...["doc", "xls", "ods"].map((type) => [type, fixture(`office/locked.${type}`)] as const),
  ["ppt", compoundFileOf({ "PowerPoint Document": "a", EncryptedSummary: "b" })],
] as const)("a locked %s says that a password will not help", async (type, bytes) => {
  await expect(openFile(`locked.${type}`, bytes)).rejects.toMatchObject({
    code: "PASSWORD_REQUIRED",
    message: expect.stringContaining("will not help"),
  });
});
