import { PDFDocument, rgb } from "pdf-lib";
import sharp from "sharp";
import { expect, test } from "vitest";
import { readPage } from "../../src/layout/read-page.ts";
import { DEFAULT_READER_SETTINGS as settings } from "../../src/model/settings.ts";
import { completePage } from "../../src/ocr/complete-page.ts";
import { onePage, openPdf, stream } from "../support/pdf.ts";
import { renderFile } from "../support/pixels.ts";

const LINES = ["The ferry leaves the north pier", "before seven every morning", "and returns with the tide"];

async function completed(file: Uint8Array) {
  const pages = (await openPdf(file)).pages!;
  return completePage(pages, await pages.content(1), false, settings);
}

async function stamped(picture: Uint8Array) {
  const pdf = await PDFDocument.create();
  const page = pdf.addPage([400, 320]);
  page.drawImage(await pdf.embedPng(Uint8Array.from(picture)), { width: 400, height: 320 });
  page.drawText("RECEIVED", { x: 50, y: 195, size: 40, color: rgb(0.8, 0, 0) });
  return pdf.save();
}

test("a stamp across a scan hides none of its words", async () => {
  const letter = onePage(`BT /F 14 Tf 20 TL 40 240 Td ${LINES.map((line) => `(${line}) '`).join(" ")} ET`);
  const page = await completed(await stamped(await renderFile((await openPdf(letter)).pages!, { dpi: 150 })));
  expect(page!.words.map(({ text }) => text).join(" ")).toBe(`RECEIVED ${LINES.join(" ")}`);
  expect(page!.images).toEqual([]);
});

test("a title on a photograph is not read by OCR", async () => {
  const texture = Uint8Array.from({ length: 80 * 60 }, (_, i) => Math.imul(i * i + 7, 0x9e3779b1) >>> 24);
  const photograph = sharp(texture, { raw: { width: 80, height: 60, channels: 1 } }).resize(400);
  expect(await completed(await stamped(await photograph.png().toBuffer()))).toBeUndefined();
});

test("only the font that has no usable map is replaced, and its words keep their style", async () => {
  const font = "<< /Subtype /Type1 /BaseFont /Helvetica-Bold /ToUnicode 5 0 R >>";
  const objects = [stream("1 beginbfrange <21> <7e> <e021> endbfrange")];
  const content = `BT /Mono 14 Tf 20 TL 40 240 Td (${LINES[0]}) ' /F 14 Tf (${LINES[1]}) ' /Mono 14 Tf (${LINES[2]}) ' ET`;
  const page = (await completed(onePage(content, { font, objects })))!;
  expect(readPage(page).text.split(/\s+/)).toEqual(LINES.join(" ").split(" "));
  const read = page.words.filter(({ confidence }) => confidence !== undefined);
  expect(read.map(({ text, font }) => [text, font.bold])).toEqual(LINES[1].split(" ").map((text) => [text, true]));
});

test("text that only looks scrambled stays as the file has it", async () => {
  const page = await completed(onePage("BT /F 14 Tf 40 240 Td (Uif gfssz mfbwft uif opsui qjfs cfgpsf tfwfo) Tj ET"));
  expect(page!.words.map(({ confidence }) => confidence)).toEqual(Array(8).fill(undefined));
});
