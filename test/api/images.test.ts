import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { onePage, openPdf } from "../support/pdf.ts";
import { decode, renderFile } from "../support/pixels.ts";
import { spawnServer, startServer } from "../support/server.ts";
import { tempFolder } from "../support/temp-folder.ts";

const pdf = onePage("BT /F 20 Tf 40 200 Td (Invoice for harbour dues) Tj ET");
const scan = await renderFile((await openPdf(pdf)).pages!, { dpi: 144, format: "JPEG" });
const folder = tempFolder({ "scan.jpg": scan, "letter.pdf": pdf });

test("an image is read by OCR only when its text is selected", async () => {
  const { data, counters } = await startServer({ folder });
  const { document } = await data(`{ document(source: { path: "scan.jpg" }) {
    metadata { entries { key value } } page(number: 1) { isScanned render(dpi: 36) { width base64 } } } }`);
  expect(document.metadata.entries).toContainEqual({ key: "Geometry", value: "800x600" });
  expect(document.page).toMatchObject({ isScanned: true, render: { width: 400 } });
  expect((await data('{ document(source: { path: "scan.jpg" }, ocr: OFF) { text } }')).document.text).toBe("");
  expect(counters.pagesRecognized).toBe(0);
  expect((await data('{ document(source: { path: "scan.jpg" }) { text } }')).document.text).toBe(
    "Invoice for harbour dues",
  );
  expect(counters.pagesRecognized).toBe(1);
});

test("a standard font is drawn on a machine with no fonts", async () => {
  const { data } = await spawnServer([folder], { DISABLE_SYSTEM_FONTS_LOAD: "1", FONTCONFIG_FILE: "/dev/null" });
  const { document } = await data(
    '{ document(source: { path: "letter.pdf" }) { page(number: 1) { render(dpi: 72) { base64 } } } }',
  );
  const { x0, top, x1, bottom } = (await decode(Buffer.from(document.page.render.base64, "base64"))).ink();
  expect([x0, top, x1, bottom].map((edge) => Math.round(edge / 10))).toEqual([4, 9, 26, 10]);
});

test("a page is read from pixels where its own text falls short, and keeps that text once", async () => {
  const { data, counters } = await startServer({ folder: "fixtures/cases" });
  const read = async (name: string, ocr = "AUTO") =>
    (
      await data(`{ document(source: { path: "${name}.pdf" }, ocr: ${ocr}) {
        text markdown page(number: 1) { isScanned words { text confidence } } } }`)
    ).document;
  expect((await read("table-as-picture")).text).not.toContain("Catering");
  expect(counters.pagesRecognized).toBe(0);

  const names = ["scan-with-text-stamp", "outlined-text", "font-wrong-unicode", "table-as-picture"];
  for (const name of names) {
    const { ocr, expect: expected } = JSON.parse(readFileSync(`fixtures/cases/${name}.pdf.json`, "utf8"));
    const { text, markdown, page } = await read(name, ocr);
    for (const part of expected.textContains) expect(text.split(part), part).toHaveLength(2);
    expect(markdown).toContain(expected.textContains[0]);
    expect(text).not.toContain("\ufffd");
    expect(page.isScanned).toBe(false);
  }
  expect(counters.pagesRecognized).toBe(names.length);
  const { words } = (await read("scan-with-text-stamp")).page;
  expect(words).toContainEqual({ text: "Certified", confidence: null });
  expect(words).toContainEqual({ text: "Willow", confidence: expect.closeTo(0.9, 0.5) });
});
