import { createHash } from "node:crypto";
import { expect, test, vi } from "vitest";
import { greyJpeg2000 } from "../support/jpeg-2000.ts";
import { onePage, stream } from "../support/pdf.ts";
import { PDF_FIXTURES } from "../support/pdf-fixtures.ts";
import { renderFile } from "../support/pixels.ts";

const withImage = (name: string, image: string) => ({
  name,
  password: undefined,
  bytes: onePage("400 0 0 300 0 0 cm /Im Do", { resources: "/XObject << /Im 5 0 R >>", objects: [image] }),
});
const ONE_BIT = "/Subtype /Image /Width 8 /Height 8 /BitsPerComponent 1 /ColorSpace /DeviceGray";
const FAX = `${ONE_BIT} /Filter /CCITTFaxDecode /DecodeParms << /K -1 /Columns 8 /BlackIs1 true >>`;

const files = [
  withImage("a JPEG 2000 picture", greyJpeg2000()),
  withImage("a fax", stream("\xff\xff", FAX)),
  ...PDF_FIXTURES,
  withImage("a damaged JBIG2 picture", stream("\xff".repeat(99), `${ONE_BIT} /Filter /JBIG2Decode`)),
  withImage("an inverted picture", stream("\x10", "/Subtype /Image /W 1 /H 1 /BPC 8 /CS /DeviceGray /Decode [1 0]")),
  withImage("a JPEG 2000 picture that corrupts its decoder", greyJpeg2000({ parts: 3 })),
];

const digest = (bytes: Uint8Array) => createHash("sha256").update(bytes).digest("hex");

/** Loads Quire and pdf.js afresh, as a new worker does. */
async function newWorker() {
  vi.resetModules();
  const { openPdf } = await import("../support/pdf.ts");
  const { Dict } = await import("../../src/pdf/pdfjs/core.ts");
  async function read({ bytes, password }: (typeof files)[number]) {
    const reader = await openPdf(bytes, { password });
    const picture = digest(await renderFile(reader.pages!, { dpi: 36 }));
    const content = JSON.stringify([await reader.pages!.content(1), await reader.formFields!()]);
    await reader.close!();
    return { picture, content, file: digest(bytes) };
  }
  return { read, Dict };
}

// Of any two files, each comes before the other in one of the workers, and after it on that worker's second round.
test("a file's answers are the same in a new worker and after every other file", { timeout: 60_000 }, async () => {
  const expected = new Map<string, object>();
  const copies = new Set<unknown>();
  for (const order of [files, files.toReversed()]) {
    const { read, Dict } = await newWorker();
    copies.add(Dict);
    for (const file of [...order, ...order]) {
      const before = digest(file.bytes);
      const answers = { name: file.name, ...(await read(file)) };
      expect(answers).toEqual({ ...(expected.get(file.name) ?? answers), file: before });
      expected.set(file.name, answers);
    }
  }
  expect(copies.size).toBe(2);
});
