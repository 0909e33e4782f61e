import { expect, it } from "vitest";
import { onePage, stream, text, writePdf } from "../support/pdf.ts";
import { codesOf, startServer } from "../support/server.ts";

const server = await startServer();

it("serves a report's metadata, outline, blocks and links", async () => {
  const { document } = await server.data(`{ document(source: { path: "report.pdf" }) {
    metadata { title createdAt } outline { title pageNumber }
    page(number: 1) { isScanned blocks { text fontName bounds { x y height } } links { text targetPage } } } }`);
  expect(document.metadata).toEqual({ title: "A Short Guide to Paper Sizes", createdAt: "2026-03-02T09:00:00Z" });
  expect(document.outline[1]).toEqual({ title: "The A series", pageNumber: 2 });
  expect(document.page.isScanned).toBe(false);
  expect(document.page.blocks[0]).toEqual({
    text: "A Short Guide to Paper Sizes",
    fontName: "Helvetica-Bold",
    bounds: { x: 72, y: 745, height: 28 },
  });
  expect(document.page.links).toEqual([{ text: "See the table of sizes on page 2.", targetPage: 2 }]);
});

it("reads a PDF embedded in a PDF", async () => {
  const outer = onePage(text("(outer) Tj"), {
    catalog: "/Names << /EmbeddedFiles << /Names [(a) << /F (inner.pdf) /EF << /F 5 0 R >> >>] >> >>",
    objects: [stream(onePage(text("(inner) Tj")).toString("latin1"))],
  });
  const { data } = await server.askInline(outer, "children { name text }");
  expect(data.document.children).toEqual([{ name: "inner.pdf", text: "inner" }]);
});

it("fails a damaged page alone", async () => {
  const page = (contents: number) => `<< /Type /Page /MediaBox [0 0 400 300] /Contents ${contents} 0 R >>`;
  const bytes = writePdf([
    "<< /Pages << /Kids [2 0 R 3 0 R] /Count 2 >> >>",
    page(4),
    page(5),
    stream("broken", "/Filter /FlateDecode"),
    stream(text("(sound) Tj")),
  ]);
  const reply = await server.askInline(bytes, "pages { text }");
  expect(reply.data.document.pages).toEqual([{ text: null }, { text: "sound" }]);
  expect(codesOf(reply)).toEqual(["MALFORMED"]);
});

it("names a picture that cannot be drawn beside the render", async () => {
  const image = stream("broken", "/Subtype /Image /Width 8 /Height 8 /ColorSpace /DeviceGray /Filter /JPXDecode");
  const bytes = onePage("400 0 0 300 0 0 cm /Im Do", { resources: "/XObject << /Im 5 0 R >>", objects: [image] });
  expect(await server.askInline(bytes, "page(number: 1) { render(dpi: 20) { base64 } }")).toMatchObject({
    data: { document: { page: { render: { base64: expect.any(String) } } } },
    extensions: { omissions: [{ code: "MALFORMED", message: expect.stringContaining("A picture on page 1") }] },
  });
});

it("gives a portfolio's files in its text", async () => {
  const { document } = await server.data('{ document(source: { path: "cases/portfolio.pdf" }) { text } }');
  expect(document.text).toMatch(/resurface the tennis courts.*second week of September/s);
});
