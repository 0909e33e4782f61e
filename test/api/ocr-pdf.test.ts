import { readFileSync } from "node:fs";
import { degrees, PDFDocument, PDFName } from "pdf-lib";
import sharp from "sharp";
import { expect, test } from "vitest";
import { fixture, signed } from "../support/forms.ts";
import { contentOf, edges, onePage, openPdf } from "../support/pdf.ts";
import { farthestApart, renderFile } from "../support/pixels.ts";
import { codesOf, startServer } from "../support/server.ts";
import { tempFolder } from "../support/temp-folder.ts";

const TEXT = "Invoice for harbour dues";
const letter = onePage(`BT /F 20 Tf 40 200 Td (${TEXT}) Tj ET`);
const jpeg = await renderFile((await openPdf(letter)).pages!, { dpi: 144, format: "JPEG" });

/** A typed page, a scan that is shown sideways, and a damaged page. */
async function mixedPdf() {
  const pdf = await PDFDocument.create();
  pdf.addPage([400, 300]).drawText("Typed cover", { x: 40, y: 200 });
  const scan = pdf.addPage([400, 300]);
  scan.drawImage(await pdf.embedJpg(new Uint8Array(jpeg)), { width: 400, height: 300 });
  scan.setRotation(degrees(90));
  const noise = pdf.context.stream("noise is all that this holds");
  pdf.addPage().node.set(PDFName.of("Contents"), pdf.context.register(noise));
  return pdf.save();
}

const blank = await sharp(jpeg).linear(0, 255).png().toBuffer();
const leaning = await sharp(jpeg).rotate(3, { background: "white" }).resize(800, 600).toBuffer();
const folder = tempFolder({
  "mixed.pdf": await mixedPdf(),
  "scan.jpg": await sharp(jpeg).withMetadata({ density: 144 }).jpeg().toBuffer(),
  "pages.tif": await sharp([blank, leaning], { join: { animated: true } })
    .tiff({ compression: "lzw" })
    .toBuffer(),
  "stamped.pdf": fixture("cases/scan-with-text-stamp.pdf"),
  "outlined.pdf": fixture("cases/outlined-text.pdf"),
  "garbled.pdf": fixture("cases/font-wrong-unicode.pdf"),
  "certified.pdf": await signed({ entries: { Reference: [{ TransformMethod: "DocMDP" }] } }),
  "note.txt": TEXT,
});

async function serve(options = {}) {
  const server = await startServer({ folder, ...options });
  const ask = (source: string) => server.ask(`mutation { ocrPdf(source: { ${source} }) { id name downloadUrl } }`);
  async function ocrPdf(source: string) {
    const reply = await ask(source);
    expect(reply.errors).toBeUndefined();
    const { id, name, downloadUrl } = reply.data.ocrPdf;
    const bytes = Buffer.from(await (await fetch(new URL(downloadUrl, server.origin))).arrayBuffer());
    return { id, name, bytes, omissions: (reply as any).extensions?.omissions };
  }
  return { ...server, ask, ocrPdf };
}

test("only the scan gets a layer, a page that fails is reported, and a second run adds nothing", async () => {
  const { ocrPdf, data, counters } = await serve();
  const { id, name, bytes, omissions } = await ocrPdf('path: "mixed.pdf"');
  expect(name).toBe("mixed.pdf");
  expect(bytes.includes(jpeg)).toBe(true);
  expect(omissions).toMatchObject([{ code: "MALFORMED", pageNumber: 3 }]);
  const read = async (source: string, ocr: string) =>
    (
      await data(`{ document(source: { ${source} }, ocr: ${ocr}) { cover: page(number: 1) { text }
        scan: page(number: 2) { text words { x0 top x1 bottom } render(dpi: 50) { base64 } } } }`)
    ).document;
  const [before, after] = [await read('path: "mixed.pdf"', "AUTO"), await read(`id: "${id}"`, "OFF")];
  expect([after.cover.text, after.scan.text]).toEqual(["Typed cover", TEXT]);
  expect(farthestApart(after.scan.words.flatMap(edges), before.scan.words.flatMap(edges))).toBeLessThan(1);
  expect(after.scan.render).toEqual(before.scan.render);
  expect((await ocrPdf(`id: "${id}"`)).bytes.equals(bytes)).toBe(true);
  expect(counters.pagesRecognized).toBe(1);
});

test("an image gives a PDF of its own size, with a page for each of a TIFF's", async () => {
  const { ocrPdf } = await serve();
  const { name, bytes } = await ocrPdf('path: "scan.jpg"');
  expect(name).toBe("scan.pdf");
  expect(bytes.includes(readFileSync(`${folder}/scan.jpg`))).toBe(true);
  const [page, typed] = [await contentOf(bytes), await contentOf(letter)];
  expect([page.width, page.height]).toEqual([400, 300]);
  expect(farthestApart(page.words.flatMap(edges), typed.words.flatMap(edges))).toBeLessThan(3);

  const pages = (await openPdf((await ocrPdf('path: "pages.tif"')).bytes)).pages!;
  const texts = [1, 2].map(async (number) => (await pages.content(number)).words.map(({ text }) => text).join(" "));
  expect(await Promise.all(texts)).toEqual(["", TEXT]);
  expect((await pages.content(2)).words[0].lean).toBeCloseTo(3, 0);
});

test.each([
  ["stamped", "scan-with-text-stamp"],
  ["outlined", "outlined-text"],
])("the %s page has each of its texts once, however often it is run", async (path, name) => {
  const { ocrPdf, data, counters } = await serve();
  const { id, bytes } = await ocrPdf(`path: "${path}.pdf"`);
  const { text } = (await data(`{ document(source: { id: "${id}" }, ocr: OFF) { text } }`)).document;
  const expected = JSON.parse(readFileSync(`fixtures/cases/${name}.pdf.json`, "utf8")).expect;
  for (const part of expected.textContains) expect(text.split(part), part).toHaveLength(2);
  expect((await ocrPdf(`id: "${id}"`)).bytes.equals(bytes)).toBe(true);
  expect(counters.pagesRecognized).toBe(1);
});

test("what is refused, or has text already, costs no OCR", async () => {
  const { ask, counters } = await serve({ limits: { maxStreamBytes: 5000 } });
  expect(codesOf(await ask('path: "note.txt"'))).toEqual(["UNSUPPORTED_FORMAT"]);
  expect(codesOf(await ask('path: "certified.pdf"'))).toEqual(["FORBIDDEN"]);
  expect(codesOf(await ask('path: "scan.jpg"'))).toEqual(["LIMIT_EXCEEDED"]);
  expect(counters.pagesRecognized).toBe(0);
  const plain = await serve();
  expect((await plain.ocrPdf('path: "garbled.pdf"')).bytes.equals(readFileSync(`${folder}/garbled.pdf`))).toBe(true);
  expect(plain.counters.pagesRecognized).toBe(0);
});
