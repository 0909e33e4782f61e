import { expect, test } from "vitest";
import { onePage, stream, text } from "../support/pdf.ts";
import { codesOf, startServer } from "../support/server.ts";
import { tempFolder } from "../support/temp-folder.ts";

const PICTURE = "/Subtype /Image /Width 90 /Height 90 /BitsPerComponent 8 /ColorSpace /DeviceGray /Filter /DCTDecode";
const brokenScan = (stamp: string) =>
  onePage(`q 400 0 0 300 0 0 cm /Scan Do Q ${stamp}`, {
    resources: "/XObject << /Scan 5 0 R >>",
    objects: [stream("not a JPEG", PICTURE)],
  });
const folder = tempFolder({ "bare.pdf": brokenScan(""), "stamped.pdf": brokenScan(text("(RECEIVED) Tj")) });
const { ask } = await startServer({ folder });
const of = (path: string, fields: string, ocr = "AUTO"): Promise<any> =>
  ask(`{ document(source: { path: "${path}" }, ocr: ${ocr}) { ${fields} } }`);

test.each(["AUTO", "FORCE"])("a scan that cannot be decoded is not a blank page with %s", async (ocr) => {
  const reply = await of("bare.pdf", "page(number: 1) { text }", ocr);
  expect(codesOf(reply)).toEqual(["MALFORMED"]);
  expect(reply.errors[0].message).toMatch(/picture on page 1 cannot be drawn/);
});

test.each([
  "text",
  "markdown",
  "page(number: 1) { markdown }",
  "page(number: 1) { region(box: { x0: 0, top: 0, x1: 200, bottom: 200 }) { text } }",
])("its stamp comes with an omission each time that `%s` is asked", async (field) => {
  for (const _ of ["first", "again"]) {
    const { data, extensions } = await of("stamped.pdf", field);
    expect(JSON.stringify(data)).toContain("RECEIVED");
    expect(extensions.omissions).toMatchObject([{ code: "MALFORMED", pageNumber: 1 }]);
  }
});

test("the document lists the omission", async () => {
  expect((await of("stamped.pdf", "omissions { code }")).data.document.omissions).toEqual([{ code: "MALFORMED" }]);
});

test("ocrPdf fails for it, or reports it", async () => {
  const layer = (path: string): Promise<any> => ask(`mutation { ocrPdf(source: { path: "${path}" }) { id } }`);
  expect(codesOf(await layer("bare.pdf"))).toEqual(["MALFORMED"]);
  expect((await layer("stamped.pdf")).extensions.omissions).toMatchObject([{ code: "MALFORMED", pageNumber: 1 }]);
});
