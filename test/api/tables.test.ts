import { PDFDocument, StandardFonts } from "pdf-lib";
import { expect, test } from "vitest";
import { startServer } from "../support/server.ts";
import { tempFolder } from "../support/temp-folder.ts";

const HEADER = ["Account", "Change"];
const PAGES = [
  [HEADER, ["Seed", "-120.50"], ["=Fuel", "64"]],
  [HEADER, ["Rent | rates", "9"], ["Wages", "4"]],
];

/** A ruled table over two pages, with a transparent box across its cells. */
async function ledger() {
  const pdf = await PDFDocument.create();
  const font = await pdf.embedFont(StandardFonts.Helvetica);
  for (const rows of PAGES) {
    const page = pdf.addPage([300, 400]);
    page.drawRectangle({ x: 50, y: 210, width: 200, height: 40, opacity: 0 });
    for (const [row, values] of rows.entries()) {
      for (const [col, value] of values.entries()) {
        const [x, y] = [50 + 100 * col, 260 - 30 * row];
        page.drawRectangle({ x, y, width: 100, height: 30, borderWidth: 0.5, opacity: 0 });
        page.drawText(value, { x: x + 5, y: y + 20, size: 10, font });
      }
    }
  }
  return pdf.save();
}

const { read } = await startServer({ folder: tempFolder({ "ledger.pdf": await ledger() }) });
const select = (fields) => read("ledger.pdf", fields);

test("each page has its own table, with its box", async () => {
  const { tables } = await select("tables { index pageNumber rows box { x0 top x1 bottom } }");
  const box = { x0: 50, top: 110, x1: 250, bottom: 200 };
  expect(tables).toEqual(PAGES.map((rows, page) => ({ index: 0, pageNumber: page + 1, rows, box })));
});

test("joined pages give one table, as CSV that is safe to open", async () => {
  const { tables } = await select("tables(joinPages: true) { csv }");
  expect(tables).toEqual([{ csv: "Account,Change\nSeed,-120.50\n'=Fuel,64\nRent | rates,9\nWages,4\n" }]);
});

test("a page's Markdown has its table once", async () => {
  const { page } = await select("page(number: 2) { markdown }");
  expect(page.markdown.trim()).toBe("| Account | Change |\n| --- | --- |\n| Rent \\| rates | 9 |\n| Wages | 4 |");
});
