import { expect, test } from "vitest";
import { epubOf, pptxOf } from "../../../bench/inputs/packages.ts";
import { fixture, markdownOf, openFile, textsOf } from "../../support/read-file.ts";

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
