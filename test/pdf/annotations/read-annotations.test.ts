import fc from "fast-check";
import { expect, test } from "vitest";
import type { Annotation } from "../../../src/model/annotation.ts";
import { edges, mappedFont, onePage, openPdf, type PageParts, text } from "../../support/pdf.ts";

const LINES = text("(one two three) Tj 0 -12 Td (four five) Tj");
const RECT = "/Rect [10 10 30 30]";
const quad = (x0: number, x1: number, y: number) => `${x0} ${y + 8} ${x1} ${y + 8} ${x0} ${y - 2} ${x1} ${y - 2}`;

/** The annotations are numbered from 5, or after the other objects. */
async function read(entries: string[], { page = "", objects = [], ...parts }: PageParts = {}, content = LINES) {
  const list = entries.map((_, index) => `${5 + objects.length + index} 0 R`).join(" ");
  const all = [...objects, ...entries.map((entry) => `<< ${RECT} ${entry} >>`)];
  return (await openPdf(onePage(content, { ...parts, page: `${page} /Annots [${list}]`, objects: all }))).pages!
    .annotations!(1);
}

const note = (contents: string, entries = "") => `/Subtype /Text /Contents (${contents}) ${entries}`;
const outlineOf = ({ text, replies }: Annotation): unknown =>
  replies.length > 0 ? [text, replies.map(outlineOf)] : text;

test("a highlight has a box for each line, and the words under them", async () => {
  const [highlight] = await read([
    `/Subtype /Highlight /QuadPoints [${quad(74, 128, 200)} ${quad(50, 74, 188)}] /Contents <FEFF0416000D0021> /T (Editor)
     /C [1 0.8314 0] /CreationDate (D:20240131120000+01'00') /M (D:20250101)`,
  ]);
  expect({ ...highlight, boxes: highlight.boxes.map(edges) }).toEqual({
    kind: "HIGHLIGHT",
    boxes: [
      [74, 92, 128, 102],
      [50, 104, 74, 114],
    ],
    text: "Ж\n!",
    quote: "two three four",
    author: "Editor",
    createdAt: "2024-01-31T11:00:00Z",
    color: "#ffd400",
    replies: [],
  });
});

test("each subtype has its kind, and links, fields, popups and hidden ones are none", async () => {
  const subtypes = "Text Underline Squiggly StrikeOut FreeText Stamp Ink Circle Line Caret Link Widget Popup Screen";
  const hidden = [note("a", "/F 2"), note("b", "/F 32"), note("c", "/OC 5 0 R")];
  const found = await read([...subtypes.split(" ").map((subtype) => `/Subtype /${subtype}`), ...hidden], {
    catalog: "/OCProperties << /OCGs [5 0 R] /D << /OFF [5 0 R] >> >>",
    objects: ["<< /Type /OCG >>"],
  });
  expect(found.map(({ kind }) => kind).join(" ")).toBe(
    "NOTE UNDERLINE UNDERLINE STRIKEOUT FREE_TEXT STAMP INK SHAPE SHAPE OTHER",
  );
  expect(found[0]).toMatchObject({ text: null, quote: null, author: null, createdAt: null, color: null });
});

test("reads grey and CMYK, a date of change, rich text and the words within a frame", async () => {
  const found = await read([
    "/Subtype /Ink /C [0.2] /M (D:2025)",
    "/Subtype /Text /C [0 1 1 0] /RC (<?xml version='1.0'?><body><p>Salt <b>&amp;</b> sea</p><p>Tides</p></body>)",
    "/Subtype /Square /Rect [48 184 108 197]",
  ]);
  expect(found).toMatchObject([
    { color: "#333333", createdAt: "2025-01-01T00:00:00Z" },
    { color: "#ff0000", text: "Salt & sea\nTides" },
    { quote: "four five" },
  ]);
});

test("quotes only the marked characters of text without spaces", async () => {
  const content = "BT /F 20 Tf 50 200 Td <00010002000300040005> Tj ET";
  const [marked] = await read(["/Subtype /Highlight /Rect [60 195 80 218]"], mappedFont([..."今日は晴天"]), content);
  expect(marked.quote).toBe("日は");
});

test("replies go under what they answer, wherever they are listed", async () => {
  const found = await read([
    note("second", "/IRT 6 0 R"),
    note("first", "/IRT 7 0 R"),
    note("question"),
    note("accepted", "/IRT 7 0 R /State (Accepted) /F 30"),
    note("orphan", "/IRT 99 0 R"),
  ]);
  expect(found.map(outlineOf)).toEqual([["question", [["first", ["second"]]]], "orphan"]);
});

test("a replacement of text is one annotation", async () => {
  const found = await read([
    "/Subtype /Caret /Contents (2)",
    `/Subtype /StrikeOut /IRT 5 0 R /RT /Group /QuadPoints [${quad(74, 92, 200)}]`,
  ]);
  expect(found).toMatchObject([{ kind: "STRIKEOUT", text: "2", quote: "two", replies: [] }]);
});

test("no note is lost, whatever answers what", async () => {
  const flatten = (annotations: Annotation[]): number[] =>
    annotations.flatMap((each) => [Number(each.text), ...flatten(each.replies)]);
  const chain = Array.from({ length: 40 }, (_, index) => index - 1);
  await fc.assert(
    fc.asyncProperty(fc.array(fc.integer({ min: -1, max: 8 }), { maxLength: 9 }), async (parents) => {
      const found = await read(parents.map((parent, index) => note(`${index}`, `/IRT ${parent + 5} 0 R`)));
      expect(flatten(found).sort((a, b) => a - b)).toEqual([...parents.keys()]);
    }),
    { seed: 1, examples: [[chain]] },
  );
});

test("on a rotated page a frame turns, and a note hangs upright from its corner", async () => {
  const rect = "/Rect [100 50 140 70]";
  const found = await read([`/Subtype /Square ${rect}`, `/Subtype /Text ${rect}`], { page: "/Rotate 90" });
  expect(found.map(({ boxes }) => edges(boxes[0]))).toEqual([
    [50, 100, 70, 140],
    [70, 100, 110, 120],
  ]);
});
