import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { epubOf, pptxOf, relationships, zipOf } from "../../../bench/inputs/packages.ts";
import { fixture, markdownOf, openFile, textsOf, treeOf } from "../../support/read-file.ts";

const line = (text: string, format = "") => `<a:p><a:pPr>${format}</a:pPr><a:r><a:t>${text}</a:t></a:r></a:p>`;
const shape = (lines: string, type = "body") =>
  `<p:sp><p:nvSpPr><p:nvPr><p:ph type="${type}"/></p:nvPr></p:nvSpPr><p:txBody>${lines}</p:txBody></p:sp>`;

test("a slide's title comes first, an untitled slide gets its number, and groups are entered", async () => {
  const numbered = '<a:buAutoNum type="arabicPeriod" startAt="3"/>';
  const deck = pptxOf([
    shape(line("Rope", numbered) + line("Chain", numbered)) +
      shape(line("Stores"), "title") +
      shape(line("1"), "sldNum"),
    `<p:grpSp>${shape(line("Grouped"))}</p:grpSp>`,
  ]);
  expect(await markdownOf("a.pptx", deck)).toBe("# Stores\n\n3. Rope\n4. Chain\n\n# Slide 2\n\nGrouped");
});

test("a book's chapters come in order, and self-closed elements swallow nothing", async () => {
  expect(await textsOf("a.epub", epubOf(['<script src="a.js"/><h1>One</h1>', "<p>Two</p>"]))).toEqual(["One", "Two"]);
});

test("a book has metadata", async () => {
  const book = await openFile("a.epub", fixture("office/handbook.epub"));
  expect(await book.metadata!()).toMatchObject({ title: "Harbour handbook", author: "Quire" });
});

test("encrypted chapters lock a book, and encrypted fonts do not", async () => {
  const book = (path: string) =>
    epubOf(["<p>One</p>"], { "META-INF/encryption.xml": `<e><CipherReference URI="${path}"/></e>` });
  expect(await textsOf("a.epub", book("font.otf"))).toEqual(["One"]);
  await expect(openFile("a.epub", book("c0.xhtml"))).rejects.toMatchObject({ code: "PASSWORD_REQUIRED" });
});

const box = (text: string, x: number, y: number, width = 40) =>
  `<p:sp><p:nvSpPr><p:cNvPr id="${x + y}"/></p:nvSpPr><p:spPr><a:xfrm><a:off x="${x}" y="${y}"/><a:ext cx="${width}" cy="10"/></a:xfrm></p:spPr><p:txBody>${line(text)}</p:txBody></p:sp>`;
const grid = (rows: string[][]) => rows.flatMap((row, y) => row.map((text, x) => box(text, x * 50, y * 12)));

test.each([
  [
    "columns under heads",
    grid([
      ["A", "D"],
      ["B one", "E one"],
      ["C two", "F two"],
    ]),
  ],
  [
    "cards",
    grid([
      ["A", "C"],
      ["B one", "D one"],
      ["E", "G"],
      ["F one", "H one"],
    ]),
  ],
  [
    "a grid of equals",
    grid([
      ["A", "B"],
      ["C", "D"],
    ]),
  ],
  ["labels beside texts", [box("A", 0, 0, 9), box("B", 20, 0), box("C longer", 0, 12, 9), box("D longer", 20, 12)]],
  [
    "a line under columns",
    [
      ...grid([
        ["A", "C"],
        ["B one", "D one"],
      ]),
      box("E", 0, 30, 90),
    ],
  ],
])("a slide of %s is read as laid out", async (_, boxes) => {
  const [, ...texts] = await textsOf("a.pptx", pptxOf([boxes.toReversed().join("")]));
  expect(texts).toHaveLength(boxes.length);
  expect(texts).toEqual(texts.toSorted());
});

test("a modern comment has its author, its marked words and its replies", async () => {
  const body = (text: string) => `<p188:txBody>${line(text)}</p188:txBody>`;
  const deck = zipOf({
    ...unzipSync(pptxOf([box("High tide today", 2, 3)])),
    "ppt/_rels/presentation.xml.rels": relationships([
      ["slide", "slides/slide1.xml"],
      ["authors", "authors.xml"],
    ]),
    "ppt/slides/_rels/slide1.xml.rels": relationships([["comments", "comments.xml"]]),
    "ppt/authors.xml": '<p188:authorLst><p188:author id="a" name="Pilot"/></p188:authorLst>',
    "ppt/slides/comments.xml": `<p188:cmLst><p188:cm authorId="a" created="2024-03-05T09:30:00.5">
      <ac:txMkLst><ac:spMk id="5"/><ac:txMk cp="5" len="4"/></ac:txMkLst>
      <p188:replyLst><p188:reply authorId="a">${body("Noon")}</p188:reply></p188:replyLst>${body("When?")}</p188:cm></p188:cmLst>`,
  });
  expect((await treeOf("a.pptx", deck))[0].blocks.at(-1)).toMatchObject({
    author: "Pilot",
    createdAt: "2024-03-05T09:30:00Z",
    quote: "tide",
    blocks: [{ inlines: [{ text: "When?" }] }],
    replies: [{ blocks: [{ inlines: [{ text: "Noon" }] }] }],
  });
});

test("a book's pictures are its own files", async () => {
  const chapter = '<p><img src="art/a%20b.png" alt="A ferry"/></p><p><img src="plan.svg" alt="A plan"/></p>';
  const book = await openFile("a.epub", epubOf([chapter], { "art/a b.png": "pixels", "plan.svg": "<svg/>" }));
  const [ferry, plan]: any[] = await book.tree!();
  expect([ferry.description, String(await book.readAsset!(ferry.source.id)), plan.source.kind]).toEqual([
    "A ferry",
    "pixels",
    "none",
  ]);
});
