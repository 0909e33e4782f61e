import fc from "fast-check";
import { expect, test } from "vitest";
import { textRun } from "../../src/model/inlines.ts";
import { chunkOptions } from "../../src/write/chunks/options.ts";
import { writeChunks as write } from "../../src/write/chunks/write-chunks.ts";
import { writeText } from "../../src/write/text.ts";
import { code, figure, furniture, heading, holder, item, list, paragraph, table } from "../support/tree.ts";

const writeChunks = (tree, maxChars, overlap = 0) => write(tree, chunkOptions({ maxChars, overlap }));
const box = (top) => ({ pageNumber: 1, x0: 0, top, x1: 10, bottom: top + 10 });

test("chunks follow headings and name those above them", () => {
  const chunks = writeChunks(
    [
      furniture("header", "Almanac"),
      heading("Sea", 1),
      heading("Tides", 2),
      paragraph("Twice a day."),
      heading("Waves", 2, [box(0)]),
      paragraph("All day.", [box(20)]),
      heading("Land", 1),
    ],
    2000,
  );
  expect(chunks).toMatchObject([
    { markdown: "# Sea\n\n## Tides\n\nTwice a day.", headings: ["Sea", "Tides"], boxes: [] },
    { markdown: "## Waves\n\nAll day.", headings: ["Sea", "Waves"], boxes: [box(0), box(20)] },
    { markdown: "# Land", headings: ["Land"], boxes: [] },
  ]);
});

test("a long paragraph is cut after a sentence and stays with its heading", () => {
  const elements = [heading("Fog"), paragraph("The fog came in at dawn. It lay on the harbour until noon.")];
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
  const chunks = writeChunks([code("one()\n  two()\n  three()\nfour()", "js")], 28);
  expect(chunks.map((chunk) => chunk.markdown)).toEqual([
    "```js\none()\n  two()\n```",
    "```js\n  three()\nfour()\n```",
  ]);
});

test("no chunk passes maxChars, and no text is lost", () => {
  const text = fc
    .array(fc.constantFrom("Q", "QQ", "😀", " ", ". ", "*", "\n", "#"), { maxLength: 60 })
    .map((parts) => parts.join(""));
  const anyBlock = fc.oneof(
    fc.tuple(text, fc.integer({ min: 1, max: 3 })).map(([value, level]) => heading(value, level)),
    ...[paragraph, code].map((make) => text.map((value) => make(value))),
    text.map((value) => list(item("•", list(item("b)", value))))),
    text.map((value) => holder("quote", value)),
    text.map((value) => holder("footnote", value, { label: "1" })),
    text.map((labels) => figure({ labels })),
    text.map((value) => paragraph(textRun(value, { bold: true, url: "https://example.com" }))),
    fc.array(fc.tuple(text, text), { maxLength: 5 }).map((rows) => table([["a", "b"], ...rows])),
  );
  const count = (value) => value.match(/Q|😀/gu)?.length ?? 0;
  fc.assert(
    fc.property(fc.array(anyBlock, { maxLength: 6 }), fc.integer({ min: 2, max: 200 }), (elements, maxChars) => {
      const markdown = writeChunks(elements, maxChars).map((chunk) => chunk.markdown);
      for (const each of markdown) expect(each.length).toBeLessThanOrEqual(maxChars);
      expect(count(markdown.join(" "))).toBe(count(writeText(elements)));
      for (const { markdown: each } of writeChunks(elements, maxChars, maxChars - 1))
        expect(each.length).toBeLessThanOrEqual(maxChars);
    }),
    { seed: 5, numRuns: 300 },
  );
});

test("a size that holds no character is refused", () => {
  expect(() => writeChunks([], 0)).toThrow("maxChars must be at least 2");
});

test("an overlap as large as a chunk is refused", () => {
  expect(() => writeChunks([], 100, 100)).toThrow("overlap must be from 0 to less than maxChars");
});

test("an overlap repeats whole sentences, and never across a heading", () => {
  const tree = [
    heading("Fog"),
    paragraph("The fog came in at dawn. It lay low. Boats stayed in all morning. Nobody minded."),
    paragraph("It lifted at noon, and the ferry left."),
    heading("Rain"),
    paragraph("None."),
  ];
  expect(writeChunks(tree, 64, 20).map(({ markdown }) => markdown)).toEqual([
    "# Fog\n\nThe fog came in at dawn. It lay low.",
    "It lay low.\n\nBoats stayed in all morning.",
    "Nobody minded.",
    "Nobody minded.\n\nIt lifted at noon, and the ferry left.",
    "# Rain\n\nNone.",
  ]);
});

test("ids outlast an edit elsewhere, and differ between equal chunks", () => {
  const idsOf = (first) => {
    const tree = [
      heading("A"),
      ...first,
      heading("B"),
      figure(),
      paragraph("Same."),
      heading("B"),
      figure(),
      paragraph("Same."),
    ];
    return writeChunks(tree, 100).map(({ id }) => id);
  };
  const [before, after] = [idsOf([paragraph("One.")]), idsOf([paragraph("Two."), figure()])];
  expect(after.slice(1)).toEqual(before.slice(1));
  expect(new Set([...before, after[0]]).size).toBe(4);
});

test("a chunk does not leave its slide", () => {
  const slides = [1, 2].map((number) => ({ kind: "slide", number, blocks: [paragraph(`Point ${number}`)] }));
  expect(writeChunks(slides, 100).map(({ text, spot }) => [text, spot.slideNumber])).toEqual([
    ["Point 1", 1],
    ["Point 2", 2],
  ]);
});
