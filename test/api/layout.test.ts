import { PDFDocument, StandardFonts } from "pdf-lib";
import { expect, test } from "vitest";
import { startServer } from "../support/server.ts";
import { tempFolder } from "../support/temp-folder.ts";

const COLUMNS = [
  ["The tide comes over the bar twice a", "day and fills the whole of the har-", "bour before the boats are ready."],
  ["Fog lies on the water until the sun", "has cleared the hills to the east, so", "few of them leave before noon."],
];

/** Three pages of two columns, drawn row by row, with a running header and page numbers. */
async function almanac() {
  const pdf = await PDFDocument.create();
  const font = await pdf.embedFont(StandardFonts.Helvetica);
  for (const [index, title] of ["Seasons", "Spring", "Autumn"].entries()) {
    const page = pdf.addPage([460, 600]);
    const draw = (text, x, y, size = 10) => page.drawText(text, { x, y, size, font });
    draw("Coastal Almanac", 50, 570, 8);
    draw(title, 50, 470, index === 0 ? 22 : 15);
    for (const row of [0, 1, 2]) for (const col of [0, 1]) draw(COLUMNS[col][row], 50 + 190 * col, 440 - 12 * row);
    draw(`${index + 1}`, 230, 30);
  }
  return pdf.save();
}

const { read } = await startServer({ folder: tempFolder({ "almanac.pdf": await almanac() }) });
const select = (fields) => read("almanac.pdf", fields);
const BODY = COLUMNS.map((column) => column.join(" ").replace("- ", "")).join("\n\n");

test("Markdown has columns in order, mended words, levels and no running headers", async () => {
  expect((await select("markdown")).markdown).toBe(
    `# Seasons\n\n${BODY}\n\n## Spring\n\n${BODY}\n\n## Autumn\n\n${BODY}`,
  );
});

test("one page's elements know their place in the document", async () => {
  const { page } = await select("page(number: 3) { elements { kind level } }");
  expect(page.elements.map(({ kind, level }) => kind + (level ?? ""))).toEqual([
    "PAGE_HEADER",
    "HEADING2",
    "PARAGRAPH",
    "PARAGRAPH",
    "PAGE_FOOTER",
  ]);
});

test("a search finds a split word, with a box on each line", async () => {
  const { search } = await select('search(query: "HARBOUR") { pageNumber boxes { x0 } }');
  expect(search.map((hit) => hit.pageNumber)).toEqual([1, 2, 3]);
  expect(search[0].boxes).toEqual([{ x0: expect.closeTo(182, -1) }, { x0: 50 }]);
});

test("chunks carry their headings and boxes", async () => {
  const { chunks } = await select("chunks { markdown headings boxes { pageNumber } }");
  expect(chunks[1]).toEqual({
    markdown: `## Spring\n\n${BODY}`,
    headings: ["Seasons", "Spring"],
    boxes: Array(3).fill({ pageNumber: 2 }),
  });
});
