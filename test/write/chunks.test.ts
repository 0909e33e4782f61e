import fc from "fast-check";
import { expect, test } from "vitest";
import { buildTable, tableElement } from "../../src/model/build-table.ts";
import { writeChunks } from "../../src/write/chunks.ts";
import { element } from "../layout/page-builder.ts";

const table = (rows) =>
  tableElement(buildTable(rows.map((row, i) => row.map((value) => ({ value, isHeader: i === 0 })))));
const box = (top) => ({ pageNumber: 1, x0: 0, top, x1: 10, bottom: top + 10 });

test("chunks follow headings and name those above them", () => {
  const chunks = writeChunks(
    [
      element("PAGE_HEADER", "Almanac"),
      element("HEADING", "Sea", { level: 1 }),
      element("HEADING", "Tides", { level: 2 }),
      element("PARAGRAPH", "Twice a day."),
      element("HEADING", "Waves", { level: 2, boxes: [box(0)] }),
      element("PARAGRAPH", "All day.", { boxes: [box(20)] }),
      element("HEADING", "Land", { level: 1 }),
    ],
    2000,
  );
  expect(chunks).toEqual([
    { markdown: "# Sea\n\n## Tides\n\nTwice a day.", headings: ["Sea", "Tides"], boxes: [] },
    { markdown: "## Waves\n\nAll day.", headings: ["Sea", "Waves"], boxes: [box(0), box(20)] },
    { markdown: "# Land", headings: ["Land"], boxes: [] },
  ]);
});

test("a long paragraph is cut after a sentence and stays with its heading", () => {
  const elements = [
    element("HEADING", "Fog"),
    element("PARAGRAPH", "The fog came in at dawn. It lay on the harbour until noon."),
  ];
  expect(writeChunks(elements, 40).map((chunk) => chunk.markdown)).toEqual([
    "# Fog\n\nThe fog came in at dawn.",
    "It lay on the harbour until noon.",
  ]);
});

test("each part of a table repeats the header", () => {
  const rows = Array.from({ length: 30 }, (_, i) => [`port${i}`, `${i}`]);
  const chunks = writeChunks([table([["Port", "Ships"], ...rows])], 120);
  const lines = chunks.map((chunk) => chunk.markdown.split("\n"));
  expect(chunks.length).toBeGreaterThan(3);
  expect(new Set(lines.map(([header]) => header))).toEqual(new Set(["| Port | Ships |"]));
  expect(lines.flatMap((part) => part.slice(2))).toEqual(rows.map(([port, ships]) => `| ${port} | ${ships} |`));
});

test("a row too long for a table is written under its columns' names", () => {
  const chunks = writeChunks(
    [
      table([
        ["Port", "Notes"],
        ["Oban", "Sheltered from the west by an island"],
      ]),
    ],
    45,
  );
  expect(chunks.map((chunk) => chunk.markdown).join(" ")).toMatch(
    /^Port: Oban\s+Notes: Sheltered from the west by an island$/,
  );
});

test("each part of a listing is fenced", () => {
  const chunks = writeChunks([element("CODE", "one()\n  two()\n  three()\nfour()", { language: "js" })], 28);
  expect(chunks.map((chunk) => chunk.markdown)).toEqual([
    "```js\none()\n  two()\n```",
    "```js\n  three()\nfour()\n```",
  ]);
});

test("no chunk passes maxChars, and no text is lost", () => {
  const text = fc
    .array(fc.constantFrom("Q", "QQ", "😀", " ", ". ", "*", "\n", "#"), { maxLength: 60 })
    .map((parts) => parts.join(""));
  const kind = fc.constantFrom("PARAGRAPH", "HEADING", "LIST_ITEM", "CODE");
  const anyElement = fc.oneof(
    fc.tuple(kind, text, fc.integer({ min: 1, max: 3 })).map(([name, value, level]) => element(name, value, { level })),
    text.map((value) =>
      element("PARAGRAPH", value, { runs: [{ text: value, bold: true, href: "https://example.com" }] }),
    ),
    fc.array(fc.tuple(text, text), { maxLength: 5 }).map((rows) => table([["a", "b"], ...rows])),
  );
  const count = (value) => value.match(/Q|😀/gu)?.length ?? 0;
  fc.assert(
    fc.property(fc.array(anyElement, { maxLength: 6 }), fc.integer({ min: 2, max: 200 }), (elements, maxChars) => {
      const markdown = writeChunks(elements, maxChars).map((chunk) => chunk.markdown);
      for (const each of markdown) expect(each.length).toBeLessThanOrEqual(maxChars);
      expect(count(markdown.join(" "))).toBe(count(elements.map((each) => each.text).join(" ")));
    }),
    { seed: 5, numRuns: 300 },
  );
});

test("a size that holds no character is refused", () => {
  expect(() => writeChunks([], 0)).toThrow("maxChars must be at least 2");
});
