import { readFileSync } from "node:fs";
import { crc32 } from "node:zlib";
import fc from "fast-check";
import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { builtInFormat } from "../../../src/formats/registry.ts";
import { QuireError } from "../../../src/model/problem.ts";
import { DEFAULT_READER_SETTINGS as settings } from "../../../src/model/settings.ts";
import { isScanned } from "../../../src/ocr/need/is-scanned.ts";
import { decode, draw, farthestApart, renderFile } from "../../support/pixels.ts";

const open = async (bytes: Uint8Array, type: string) =>
  (await builtInFormat(type)!.load()).open({ bytes, type, settings });
const entriesOf = async (bytes: Uint8Array, type: string) =>
  Object.fromEntries((await (await open(bytes, type)).metadata!()).entries.map(({ key, value }) => [key, value]));

/** 60 by 40, with a black square of 20 at the top left. */
const square = () => sharp(Buffer.alloc(400), { raw: { width: 20, height: 20, channels: 1 } });
const picture = async () =>
  sharp(await square().extend({ right: 40, bottom: 20, background: "white" }).png().toBuffer());

function bmp(width: number, height: number, rows: Buffer) {
  const header = Buffer.alloc(54);
  header.write("BM");
  for (const [at, value] of [
    [2, 54 + rows.length],
    [10, 54],
    [14, 40],
    [18, width],
    [22, height],
    [26, 1 | (24 << 16)],
  ]) {
    header.writeInt32LE(value, at);
  }
  return Buffer.concat([header, rows]);
}

async function sample(type: string) {
  const image = await picture();
  if (type === "bmp") return bmp(60, 40, await image.flip().toColourspace("srgb").raw().toBuffer());
  return image.toFormat(type as "png").toBuffer();
}

const TYPES = ["png", "jpeg", "gif", "bmp", "tiff", "webp"];

test.each(TYPES)("%s is one scanned page", async (type) => {
  const bytes = await sample(type);
  const { pages } = await open(bytes, type);
  expect(await entriesOf(bytes, type)).toEqual({ Geometry: "60x40", Format: type.toUpperCase() });
  expect(pages!.count).toBe(1);
  expect(await pages!.geometry(1)).toEqual({ width: 60, height: 40, rotation: 0 });
  expect(isScanned(await pages!.content(1))).toBe(true);
  expect(farthestApart(Object.values((await draw(pages!, { dpi: 144 })).ink()), [0, 0, 40, 40])).toBeLessThanOrEqual(1);
});

test("a bitmap's rows may run downwards", async () => {
  const { pages } = await open(bmp(60, -40, await (await picture()).toColourspace("srgb").raw().toBuffer()), "bmp");
  expect((await draw(pages!)).ink()).toEqual({ x0: 0, top: 0, x1: 20, bottom: 20 });
});

test("a stated resolution sets the page's size", async () => {
  const { pages } = await open(await (await picture()).withMetadata({ density: 144 }).png().toBuffer(), "png");
  expect(await pages!.geometry(1)).toMatchObject({ width: 30, height: 20 });
});

test("EXIF orientation is applied", async () => {
  const { pages } = await open(
    await (await picture()).withMetadata({ orientation: 6, density: 72 }).jpeg().toBuffer(),
    "jpg",
  );
  expect(await pages!.geometry(1)).toMatchObject({ width: 40, height: 60 });
  expect((await draw(pages!)).ink()).toEqual({ x0: 20, top: 0, x1: 40, bottom: 20 });
});

test("transparency shows white", async () => {
  const { pages } = await open(await square().ensureAlpha(0).png().toBuffer(), "png");
  expect((await draw(pages!)).at(5, 5)).toEqual([255, 255, 255]);
});

test("a fax has pages, and pixels that are not square", async () => {
  const frames = [await sample("png"), await (await picture()).flop().png().toBuffer()];
  const options = { compression: "ccittfax4", bitdepth: 1, xres: 144 / 25.4, yres: 72 / 25.4 } as const;
  const { pages } = await open(
    await sharp(frames, { join: { animated: true } })
      .toColourspace("b-w")
      .tiff(options)
      .toBuffer(),
    "tif",
  );
  expect(pages!.count).toBe(2);
  expect((await draw(pages!, { pageNumber: 2 })).ink()).toEqual({ x0: 20, top: 0, x1: 30, bottom: 20 });
});

test.each([false, true])("a TIFF's thumbnail is not a page, with bigtiff %s", async (bigtiff) => {
  // The second image of a pyramid is marked as a smaller copy.
  const options = { pyramid: true, tile: true, tileWidth: 32, tileHeight: 32, bigtiff };
  const bytes = await (await picture()).tiff(options).toBuffer();
  expect((await sharp(bytes).metadata()).pages).toBe(2);
  expect((await open(bytes, "tif")).pages!.count).toBe(1);
});

test.each([
  ["as stored", 1, { x0: 10, top: 10, x1: 40, bottom: 40 }, { x0: 0, top: 0, x1: 5, bottom: 5 }],
  ["turned by EXIF", 6, { x0: 10, top: 10, x1: 40, bottom: 40 }, { x0: 5, top: 0, x1: 15, bottom: 5 }],
])("an area of an image %s fills the render", async (_, orientation, area, ink) => {
  const bytes = await (await picture()).withMetadata({ orientation, density: 72 }).jpeg().toBuffer();
  const file = await (await open(bytes, "jpg")).pages!.render(1, { width: 15, height: 15, dpi: 36 }, "PNG", { area });
  expect((await decode(file)).ink()).toEqual(ink);
});

describe("bad files", () => {
  test("a pixel bomb is described from its header, and not decoded", async () => {
    const png = await sample("png");
    png.writeUInt32BE(30_000, 16);
    png.writeUInt32BE(30_000, 20);
    png.writeUInt32BE(crc32(png.subarray(12, 29)), 29);
    for (const [type, bytes] of [
      ["png", png],
      ["bmp", bmp(30_000, 30_000, Buffer.alloc(9))],
    ] as const) {
      expect((await entriesOf(bytes, type)).Geometry).toBe("30000x30000");
      const render = (await open(bytes, type)).pages!.render(1, { width: 9, height: 9, dpi: 1 }, "PNG");
      await expect(render).rejects.toMatchObject({
        code: "LIMIT_EXCEEDED",
        message: expect.stringContaining("--max-image-pixels"),
      });
    }
  });

  test("SVG under an image's name is not interpreted", async () => {
    const svg = Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>');
    await expect(open(svg, "png")).rejects.toMatchObject({ code: "MALFORMED" });
  });

  test.each(["png", "jpeg", "bmp"])("%s that is cut short is MALFORMED", async (type) => {
    const bytes = await sample(type);
    const render = open(bytes.subarray(0, -30), type).then(({ pages }) => renderFile(pages!));
    await expect(render).rejects.toMatchObject({ code: "MALFORMED" });
  });

  test.each(TYPES)("mutations of %s give a render or a coded error", async (type) => {
    const original = await sample(type);
    await fc.assert(
      fc.asyncProperty(
        fc.array(fc.tuple(fc.nat(original.length - 1), fc.nat(255)), { minLength: 1 }),
        async (changes) => {
          const bytes = Buffer.from(original);
          for (const [at, value] of changes) bytes[at] = value;
          const result = await open(bytes, type)
            .then(({ pages }) => pages!.render(1, { width: 9, height: 9, dpi: 9 }, "PNG"))
            .catch((error) => error);
          expect(result instanceof Uint8Array || result instanceof QuireError).toBe(true);
        },
      ),
      { seed: 1, numRuns: 40 },
    );
  });
});

describe("artwork", () => {
  const EPS =
    "%!PS-Adobe-3.0 EPSF-3.0\r%%Title: (Crest)\r%%BoundingBox: (atend)\rshowpage\r%%BoundingBox: 10 -5 110 45\r";

  test("Photoshop", async () => {
    const psd = Buffer.from("384250530001000000000000000300000028" + "0000003c00080003", "hex");
    expect(await entriesOf(psd, "psd")).toEqual({ Geometry: "60x40", Format: "PSD" });
    expect(await (await open(psd, "psd")).tree!()).toEqual([]);
  });

  test("EPS, with or without a preview", async () => {
    const header = Buffer.alloc(30, "c5d0d3c6", "hex");
    header.writeUInt32LE(30, 4);
    header.writeUInt32LE(EPS.length, 8);
    for (const bytes of [Buffer.from(EPS), Buffer.concat([header, Buffer.from(EPS), Buffer.alloc(70_000)])]) {
      expect(await entriesOf(bytes, "eps")).toEqual({ Geometry: "100x50", Format: "EPS", Title: "Crest" });
    }
  });

  test("PostScript takes its paper's size", async () => {
    const bytes = Buffer.from("%!PS-Adobe-3.0\n%%DocumentMedia: A4 595 842 0 () ()\n");
    expect(await entriesOf(bytes, "ps")).toEqual({ Geometry: "595x842", Format: "PS" });
  });

  test("anything else is MALFORMED", async () => {
    await expect(open(readFileSync("LICENSE"), "psd")).rejects.toMatchObject({ code: "MALFORMED" });
  });
});
