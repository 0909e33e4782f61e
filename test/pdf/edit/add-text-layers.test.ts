import { create, type Font } from "fontkit";
import { PDFDict, PDFName } from "pdf-lib";
import { expect, test } from "vitest";
import { readPage } from "../../../src/layout/read-page.ts";
import type { Rotation } from "../../../src/model/geometry.ts";
import { DEFAULT_READER_SETTINGS } from "../../../src/model/settings.ts";
import { addTextLayers } from "../../../src/pdf/edit/add-text-layers.ts";
import { glyphlessProgram } from "../../../src/pdf/edit/text-layer/glyphless-program.ts";
import { changed, load, signed } from "../../support/forms.ts";
import { contentOf, edges, onePage, openPdf, text } from "../../support/pdf.ts";
import { farthestApart, renderFile } from "../../support/pixels.ts";
import { LINES, layered, pageText, recognized, SCRIPTS } from "../../support/text-layer.ts";

const textOf = async (bytes: Uint8Array) => readPage(await contentOf(bytes)).text;

test.each([
  ["", 0, 0],
  ["/Rotate 90", 0, 0],
  ["/Rotate 180 /CropBox [30 10 380 290]", 90, 0],
  ["/Rotate 270 /MediaBox [-50 -70 350 230]", 180, 2],
  ["/UserUnit 2.5", 270, -3],
  ["/CropBox [40 5 400 300]", 0, 4],
  ["", 0, -10],
  ["", 90, 10],
  ["", 180, 14],
])("the words lie where OCR saw them on a page with '%s', turned %i and leaning %i", async (page, rotation, lean) => {
  const words = recognized(LINES, { rotation: rotation as Rotation, lean });
  const copy = await layered(onePage("", { page }), words);
  const found = (await contentOf(copy)).words;
  expect(await textOf(copy)).toBe(LINES.join("\n"));
  for (const [index, word] of found.entries()) {
    expect(word).toMatchObject({ text: words[index].text, rotation, paint: { isInvisible: true, slant: lean } });
    expect(farthestApart(edges(word), edges(words[index]))).toBeLessThan(0.1);
  }
});

test.each([0, 3])("words of any script come back whole, leaning %i", async (lean) => {
  const { words } = await contentOf(await layered(onePage(""), recognized(SCRIPTS, { lean })));
  expect(words.map(({ text }) => text).sort()).toEqual(SCRIPTS.join(" ").normalize("NFC").split(" ").sort());
});

test("words whose boxes touch or overlap stay apart", async () => {
  for (const gap of [0, -1])
    expect(await textOf(await layered(onePage(""), recognized(LINES, { gap })))).toBe(LINES.join("\n"));
});

test("the page looks the same, and keeps its own text once, whatever state its content leaves behind", async () => {
  const source = onePage(`${text("0 -180 Td (Filed) Tj")} Q 0.5 0 0 2 9 9 cm q 9 9 60 20 re W f`);
  const own = (await contentOf(source)).words;
  const copy = await layered(source, [...own, ...recognized(LINES)]);
  expect(await textOf(copy)).toBe(`${LINES.join("\n")}\n\nFiled`);
  const [before, after] = await Promise.all(
    [source, copy].map(async (bytes) => renderFile((await openPdf(bytes)).pages!)),
  );
  expect(after.equals(before)).toBe(true);
});

test("with nothing to add, the copy is the source", async () => {
  const source = onePage(text("(Filed) Tj"));
  expect(await layered(source, (await contentOf(source)).words)).toEqual(source);
});

test("pages that shared their resources still do, and the others' are untouched", async () => {
  const source = await changed(onePage(""), (pdf) => {
    const shared = pdf.context.register(pdf.context.obj({ ProcSet: ["PDF"] }));
    for (const page of [pdf.getPage(0), pdf.addPage(), pdf.addPage()]) page.node.set(PDFName.of("Resources"), shared);
  });
  const texts = new Map([1, 3].map((number) => [number, pageText(recognized(LINES))]));
  const copy = await load(
    await addTextLayers({ bytes: source, type: "pdf", settings: DEFAULT_READER_SETTINGS }, texts),
  );
  const [first, second, third] = copy.getPages().map(({ node }) => node.lookup(PDFName.of("Resources"), PDFDict));
  expect(first).toBe(third);
  expect(second.keys().map(String)).toEqual(["/ProcSet"]);
});

test.each([false, true])("a signed file keeps its signed bytes (object streams: %s)", async (useObjectStreams) => {
  const source = await signed({ useObjectStreams });
  const copy = await layered(source, recognized(["Northwestern"]));
  expect(Buffer.from(copy).subarray(0, source.length).equals(source)).toBe(true);
  expect(await textOf(copy)).toContain("Northwestern");
});

test("a certified file is refused, even where it allows annotations", async () => {
  const source = await signed({ entries: { Reference: [{ TransformMethod: "DocMDP", TransformParams: { P: 3 } }] } });
  await expect(layered(source, recognized(LINES))).rejects.toMatchObject({ code: "FORBIDDEN" });
});

test("a font library reads the layer's font, whose glyph has a box", () => {
  const font = create(glyphlessProgram()) as Font;
  const { advanceWidth, cbox } = font.getGlyph(1);
  expect([font.numGlyphs, font.unitsPerEm, advanceWidth]).toEqual([2, 1000, 500]);
  expect(cbox).toMatchObject({ minX: 0, minY: -200, maxX: 500, maxY: 800 });
});
