import sharp from "sharp";
import { expect, test } from "vitest";
import { onePage } from "../support/pdf.ts";
import { codesOf, startServer } from "../support/server.ts";
import { tempFolder } from "../support/temp-folder.ts";

const at = (x, top, words) => `BT /Mono 10 Tf ${x} ${300 - top} Td (${words}) Tj ET `;
const content = `${at(50, 40, "Outside above")}${at(50, 100, "Oats 12 kg")}${at(50, 112, "Rye  30 kg")}${at(300, 100, "Beside")} 1 0 0 rg 200 50 20 20 re f`;
const { ask, data } = await startServer({ folder: tempFolder({ "page.pdf": onePage(content) }) });
const query = ([x0, top, x1, bottom], fields) => `{ document(source: { path: "page.pdf" }) { page(number: 1) {
  region(box: { x0: ${x0}, top: ${top}, x1: ${x1}, bottom: ${bottom} }) { ${fields} } } } }`;
const region = async (box, fields) => (await data(query(box, fields))).document.page.region;

test("a region has the words whose centre is in it, in the page's coordinates", async () => {
  const { text, markdown, words } = await region([55, 80, 95, 130], "text markdown words { text x0 pageNumber }");
  expect(text).toBe("Oats 12\nRye 30");
  expect(markdown).toMatch(/^Oats 12\s+Rye 30$/);
  expect(words[0]).toEqual({ text: "Oats", x0: 50, pageNumber: 1 });
});

test("it is read as one table, with the caller's columns", async () => {
  const { table, whole } = await region(
    [40, 80, 200, 130],
    "table(columns: [77]) { rows place { pageNumber } } whole: table { rowCount }",
  );
  expect(table).toEqual({
    rows: [
      ["Oats", "12 kg"],
      ["Rye", "30 kg"],
    ],
    place: { pageNumber: 1 },
  });
  expect(whole.rowCount).toBe(2);
});

test("one without words is empty, and has no table", async () => {
  expect(await region([0, 200, 100, 300], "text markdown words { text } table { csv }")).toEqual({
    text: "",
    markdown: "",
    words: [],
    table: null,
  });
});

test("its render is just that area, finer than a page's may be, by URL too", async () => {
  const { render } = await region([200, 230, 240, 250], "render(dpi: 720) { width height dpi base64 url }");
  expect(render).toMatchObject({ width: 400, height: 200, dpi: 720 });
  const png = Buffer.from(render.base64, "base64");
  const pixels = await sharp(png).removeAlpha().toColourspace("srgb").raw().toBuffer();
  const pixel = (x, y) => [...pixels.subarray(3 * (400 * y + x), 3 * (400 * y + x + 1))];
  expect([pixel(2, 2), pixel(197, 197), pixel(203, 100)]).toEqual([
    [255, 0, 0],
    [255, 0, 0],
    [255, 255, 255],
  ]);
  expect(Buffer.from(await (await fetch(render.url)).arrayBuffer()).equals(png)).toBe(true);
});

test("a box past the page's edge is cut to it", async () => {
  expect(await region([250, -20, 900, 150], "text render(dpi: 72) { width height }")).toEqual({
    text: "Beside",
    render: { width: 150, height: 150 },
  });
});

test.each([
  [[10, 10, 10, 50], "empty or inverted"],
  [[10, 50, 40, 10], "empty or inverted"],
  [[400, 0, 500, 100], "off the page"],
  [[-50, -50, 0, 0], "off the page"],
])("the box %j is refused", async (box, cause) => {
  const reply = await ask(query(box, "text"));
  expect([reply.data.document.page.region, codesOf(reply)]).toEqual([null, ["BAD_INPUT"]]);
  expect(reply.errors![0].message).toContain(cause);
});
