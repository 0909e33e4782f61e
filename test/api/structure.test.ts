import { readFileSync } from "node:fs";
import { zipSync } from "fflate";
import { PDFDocument, StandardFonts } from "pdf-lib";
import sharp from "sharp";
import { expect, test } from "vitest";
import { runOperation } from "../../src/graphql/run-operation.ts";
import { codesOf, startServer } from "../support/server.ts";
import { tempFolder } from "../support/temp-folder.ts";

const photo = await sharp({ create: { width: 60, height: 40, channels: 3, background: "#0000ff" } })
  .png()
  .toBuffer();

async function illustrated() {
  const pdf = await PDFDocument.create();
  const font = await pdf.embedFont(StandardFonts.Helvetica);
  const page = pdf.addPage([600, 800]);
  page.drawText("The pier was rebuilt in the spring, after the storm had taken its end.", {
    x: 60,
    y: 700,
    size: 11,
    font,
  });
  page.drawImage(await pdf.embedPng(photo), { x: 60, y: 460, width: 300, height: 200 });
  page.drawText("Figure 1: The pier", { x: 60, y: 440, size: 11, font });
  return pdf.save();
}

const MAIL = `Subject: Pier\r\nContent-Type: multipart/related; boundary=b\r\n\r\n--b\r\nContent-Type: text/html\r\n\r\n<p>See</p><img src="cid:p" alt="The pier">\r
--b\r\nContent-Type: image/png\r\nContent-ID: <p>\r\nContent-Transfer-Encoding: base64\r\n\r\n${photo.toString("base64")}\r\n--b--\r\n`;
const SENTENCES = "The ferry leaves the north pier at dawn, and it calls at both islands before noon. ".repeat(4);
const PAGE = `<article><p>${SENTENCES}</p><p>It costs <s>18</s> <b>14</b> for 10<sup>5</sup> grams.</p>
  <blockquote>Mind the gap.</blockquote><figure><img src="https://example.com/a.png" alt="Deck"><figcaption>The deck</figcaption></figure>
  <table><caption>Fares</caption><tr><th>Port<th>Fare<tr><td><a href="https://example.com/oban">Oban</a><td>4</table><p>${SENTENCES}</p></article>`;

const fixtures = ["briefing.pptx", "budget.xlsx", "handbook.docx", "report.pdf"].map((name) => [
  name,
  readFileSync(`fixtures/${name}`),
]);
const pictures = { "pier.pdf": await illustrated(), "pier.eml": Buffer.from(MAIL) };
const folder = tempFolder({
  ...Object.fromEntries(fixtures),
  ...pictures,
  "page.html": PAGE,
  "comments.xlsx": readFileSync("fixtures/office/drawings.xlsx"),
  "pictures.zip": zipSync(pictures),
  "joined.zip": zipSync({
    "a.md": Buffer.from("![a](a.png)"),
    "b.docx": fixtures[2][1],
    "c.docx": fixtures[2][1],
    "pier.pdf": pictures["pier.pdf"],
  }),
  "office.zip": zipSync(Object.fromEntries(fixtures)),
});
const { ask, data, read, counters, services } = await startServer({ folder });

test("a page's elements have their kinds, runs, Markdown, tables and figures", async () => {
  const { elements } = await read(
    "page.html",
    "elements { kind text markdown box { x0 } runs { text struck bold script } table { caption rows } figure { caption description render { url } } }",
  );
  expect(elements.map(({ kind }) => kind).join(" ")).toBe(
    "PARAGRAPH PARAGRAPH QUOTE FIGURE CAPTION CAPTION TABLE PARAGRAPH",
  );
  expect(elements[1]).toMatchObject({
    text: "It costs ~~18~~ 14 for 10⁵ grams.",
    markdown: "It costs ~~18~~ **14** for 10<sup>5</sup> grams.",
    box: null,
  });
  expect(elements[1].runs.filter(({ struck, bold, script }) => struck || bold || script)).toEqual([
    { text: "18", struck: true, bold: false, script: null },
    { text: "14", struck: false, bold: true, script: null },
    { text: "5", struck: false, bold: false, script: "SUPER" },
  ]);
  expect(elements[2].markdown).toBe("> Mind the gap.");
  expect(elements[3].figure).toEqual({ caption: "The deck", description: "Deck", render: null });
  expect(elements[6]).toMatchObject({
    text: "Port\tFare\nOban\t4",
    table: {
      caption: "Fares",
      rows: [
        ["Port", "Fare"],
        ["Oban", "4"],
      ],
    },
  });
});

test("the same content gives the same Markdown, HTML and chunks as a document and as an article", async () => {
  const fields = "markdown html chunks(maxChars: 400, overlap: 100) { id markdown text }";
  const { article, ...document } = await read("page.html", `${fields} article { ${fields} }`);
  expect(article).toEqual(document);
  expect(document.markdown).toContain("| [Oban](https://example.com/oban) | 4 |");
  expect(document.chunks.length).toBeGreaterThan(2);
});

test("elements, tables, chunks and hits say which member, slide, sheet or page they are in", async () => {
  const place = "place { document { path } pageNumber slideNumber sheetName }";
  const zip = await read(
    "office.zip",
    `elements { ${place} } tables { ${place} } chunks { ${place} } search(query: "e", first: 5000) { ${place} }`,
  );
  for (const list of Object.values<any[]>(zip)) {
    const kinds = list.map(({ place: { document, ...spot } }) =>
      [document.path, ...Object.keys(spot).filter((key) => spot[key] !== null)].join(" "),
    );
    expect([...new Set(kinds)]).toEqual([
      "briefing.pptx slideNumber",
      "budget.xlsx sheetName",
      "handbook.docx",
      "report.pdf pageNumber",
    ]);
  }
});

test("a PDF's elements are its pages'", async () => {
  const fields = "elements { kind text level box { pageNumber x0 } table { index rowCount } }";
  const { elements, pages } = await read("report.pdf", `${fields} pages { ${fields} }`);
  expect(elements).toEqual(pages.flatMap((page) => page.elements));
});

test("counting a table's rows moves no cells", async () => {
  const rows = Array.from({ length: 2000 }, (_, row) => `port ${row},${row}\n`).join("");
  const before = services.cache.bytes;
  const { document } = await data(
    `query ($csv: String!) { document(source: { base64: $csv }, type: "csv") { tables { rowCount } } }`,
    {
      csv: Buffer.from(rows).toString("base64"),
    },
  );
  expect([document.tables, services.cache.bytes - before < 5000]).toEqual([[{ rowCount: 2000 }], true]);
});

test("cells that a worker wrote as JSON are those that the executor gives", async () => {
  const cells =
    "cells { __typename n: row value tableIndex pageNumber isHeader box { __typename ...on Rect { x0 } pageNumber } } rows";
  const query = `{ document(source: { path: "office.zip" }) { tables { ${cells} } } }`;
  const executed = await runOperation(services, { source: query });
  expect(JSON.stringify(await data(query))).toBe(JSON.stringify(executed.data));
});

test("listing figures draws nothing, and a render is the crop or the embedded picture", async () => {
  const before = { ...counters };
  const { figures } = await read(
    "pictures.zip",
    "figures { caption description box { x0 top x1 bottom } render(width: 30) { url height } }",
  );
  expect(figures).toMatchObject([
    { caption: "Figure 1: The pier", box: { x0: 60, top: 140, x1: 360, bottom: 340 }, render: { height: 20 } },
    { description: "The pier", box: null, render: { height: 20 } },
  ]);
  expect([counters.pagesRendered, counters.pagesRecognized]).toEqual([before.pagesRendered, before.pagesRecognized]);
  for (const { render } of figures) {
    const { dominant } = await sharp(await (await fetch(render.url)).arrayBuffer()).stats();
    expect(dominant).toEqual({ r: 8, g: 8, b: 248 });
  }
});

test("pictures are counted through an archive, or have URLs that answer", async () => {
  const { markdown, html, linked } = await read(
    "pictures.zip",
    "markdown html(figureUrls: true) linked: markdown(figureUrls: true)",
  );
  expect(markdown.match(/!\[.*\)/g)).toEqual(["![](#figure-1)", "![The pier](#figure-2)"]);
  const urls = [...linked.matchAll(/!\[.*\]\((.*)\)/g), ...html.matchAll(/src="(.*?)"/g)].map(([, url]) => url);
  const types = await Promise.all(urls.map(async (url) => (await fetch(url)).headers.get("content-type")));
  expect(types).toEqual(Array(4).fill("image/png"));
});

test("an Office file's comments are annotations, and its notes are no footnotes", async () => {
  const { annotations } = await read("comments.xlsx", "annotations { kind text quote place { sheetName } }");
  expect(annotations).toEqual([{ kind: "NOTE", text: "Check this", quote: "North", place: { sheetName: "Fees" } }]);
  const slides = await read("briefing.pptx", "elements { kind }");
  const kinds = slides.elements.map(({ kind }) => kind);
  expect([kinds.includes("SPEAKER_NOTE"), kinds.includes("FOOTNOTE")]).toEqual([true, false]);
});

test.each(["maxChars: 100, overlap: 100", "overlap: -1"])("chunks(%s) is refused", async (args) => {
  expect(codesOf(await ask(`{ document(source: { path: "office.zip" }) { chunks(${args}) { id } } }`))).toEqual([
    "BAD_INPUT",
  ]);
});

test("an archive's notes stay its members' own, and a Markdown member's pictures are counted", async () => {
  const { markdown, figures } = await read("joined.zip", "markdown figures { caption }");
  expect(markdown.match(/\[\^.*?\]:?/g)).toEqual(["[^2-1]", "[^2-1]:", "[^3-1]", "[^3-1]:"]);
  expect(markdown).toContain(`![](#figure-${figures.length})\n\nFigure 1: The pier`);
  expect(figures.length).toBeGreaterThan(1);
});
