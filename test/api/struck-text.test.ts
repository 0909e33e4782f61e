import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { onePage, text } from "../support/pdf.ts";
import { startServer } from "../support/server.ts";
import { tempFolder } from "../support/temp-folder.ts";

/** Through the given characters of a line of `text`. */
const strike = (from: number, to: number, row = 0) =>
  `${50 + 6 * from} ${203 - 12 * row} m ${50 + 6 * to} ${203 - 12 * row} l S `;

function workbook(rows: string[][]) {
  const cell = (value: string) =>
    Number(value) ? `<c s="1"><v>${value}</v></c>` : `<c t="inlineStr"><is><t>${value}</t></is></c>`;
  const link = (id: string, type: string, target: string) =>
    `<Relationship Id="${id}" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/${type}" Target="${target}"/>`;
  const files = {
    "[Content_Types].xml": "<Types/>",
    "_rels/.rels": `<Relationships>${link("a", "officeDocument", "xl/workbook.xml")}</Relationships>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${link("a", "worksheet", "sheet.xml")}${link("b", "styles", "styles.xml")}</Relationships>`,
    "xl/workbook.xml": '<workbook><sheets><sheet name="Old" r:id="a"/></sheets></workbook>',
    "xl/styles.xml":
      '<styleSheet><fonts><font/><font><strike/></font></fonts><cellXfs><xf fontId="0"/><xf fontId="1"/></cellXfs></styleSheet>',
    "xl/sheet.xml": `<worksheet><sheetData>${rows.map((row) => `<row>${row.map(cell).join("")}</row>`).join("")}</sheetData></worksheet>`,
  };
  return zipSync(Object.fromEntries(Object.entries(files).map(([name, xml]) => [name, Buffer.from(xml)])));
}

const folder = tempFolder({
  "lease.pdf": onePage(`${text("(The rent is two hundred 350 euros) Tj")} ${strike(12, 23)}`),
  "lease.html": "<p>The rent is <del>two <b>hundred</b> </del>350 euros</p>",
  "lease.rtf": "{\\rtf1 The rent is {\\strike two hundred} 350 euros}",
  "price.pdf": onePage(`${text("(Tea costs 2015 today) Tj")} ${strike(10, 12)}`),
  "price.html": "<table><tr><th>Item<th>Price<tr><td>Tea<td><del>20</del>15<tr><td>Jam<td>7</table>",
  "price.xlsx": workbook([
    ["Tea", "20"],
    ["Jam", "9"],
  ]),
  "listing.html": "<pre>keep()\n<del>drop()\nalso()</del></pre>",
  "tildes.txt": "a ~~b~~ c",
});
const { read } = await startServer({ folder });

test.each(["lease.pdf", "lease.html", "lease.rtf"])("%s has its struck words marked in plain text", async (path) => {
  const marked = "The rent is ~~two hundred~~ 350 euros";
  const document = await read(
    path,
    'text chunks { text } elements { text runs { text } } search(query: "hundred 350") { text context }',
  );
  expect(document).toMatchObject({
    text: marked,
    chunks: [{ text: marked }],
    elements: [{ text: marked }],
    search: [{ text: "hundred 350", context: marked }],
  });
  expect(document.elements[0].runs.map((run) => run.text).join("")).toBe(marked.replaceAll("~", ""));
});

test("a page's words are bare, and a hit after struck words has its own box", async () => {
  const { page, search } = await read(
    "lease.pdf",
    'page(number: 1) { text words { text } } search(query: "350") { boxes { x0 x1 } }',
  );
  expect(page.text).toContain("~~two hundred~~");
  expect(page.words.map((word) => word.text).join(" ")).toBe("The rent is two hundred 350 euros");
  expect(search).toEqual([{ boxes: [{ x0: 194, x1: 212 }] }]);
});

test.each(["price.pdf", "price.html"])("%s does not join an old price to the new one", async (path) => {
  const document = await read(path, 'text both: hitCount(query: "2015") current: hitCount(query: "15")');
  expect(document).toEqual({ text: expect.stringContaining("~~20~~15"), both: 0, current: 1 });
});

test("cells and CSV have the marks", async () => {
  expect((await read("price.html", "tables { csv }")).tables).toEqual([{ csv: "Item,Price\nTea,~~20~~15\nJam,7\n" }]);
});

test("a sheet's struck amount is marked, and does not make a header of its row", async () => {
  const { text: plain, tables } = await read("price.xlsx", "text tables { cells { value isHeader } }");
  expect(plain).toContain("Tea\t~~20~~\nJam\t~~9~~");
  expect(tables[0].cells[1]).toEqual({ value: "~~20~~", isHeader: false });
});

test("a listing has a pair of marks on each struck line", async () => {
  expect((await read("listing.html", "text")).text).toBe("keep()\n~~drop()~~\n~~also()~~");
});

test("a text's own tildes can be searched for", async () => {
  expect(await read("tildes.txt", 'hitCount(query: "~~b")')).toEqual({ hitCount: 1 });
});
