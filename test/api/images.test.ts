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
