import sharp, { type Sharp } from "sharp";
import { expect, test } from "vitest";
import { open } from "../../../src/formats/image/open.ts";
import { pagePicture } from "../../../src/formats/image/page-picture.ts";
import { DEFAULT_LIMITS } from "../../../src/model/limits.ts";
import { DEFAULT_READER_SETTINGS as settings } from "../../../src/model/settings.ts";
import { picturePdf } from "../../../src/pdf/edit/picture-pdf.ts";
import { openPdf } from "../../support/pdf.ts";
import { draw, farthestApart } from "../../support/pixels.ts";

const patch = (background: string, left: number, top: number) => ({
  input: { create: { width: 30, height: 20, channels: 4 as const, background } },
  left,
  top,
});
/** Each corner has its own colour, and the last is clear. */
const CLEAR = await sharp({ create: { width: 61, height: 40, channels: 4, background: "#0000" } })
  .composite([patch("#000", 0, 0), patch("#c44", 30, 0), patch("#9bd", 0, 20)])
  .png()
  .toBuffer();
const OPAQUE = await sharp(CLEAR).flatten({ background: "white" }).toBuffer();

async function converted(image: Sharp, tolerance = 4) {
  const bytes = await image.toBuffer();
  const input = { bytes, type: "png", settings };
  const source = (await open(input)).pages!;
  const picture = await pagePicture(input, 1, await source.geometry(1));
  const pdf = Buffer.from(await picturePdf([picture], new Map()));
  const copy = (await openPdf(pdf)).pages!;
  const [before, after] = [await draw(source, { dpi: 144 }), await draw(copy, { dpi: 144 })];
  expect([after.width, after.height]).toEqual([before.width, before.height]);
  const corners = ({ at, width, height }: typeof before) =>
    [0.25, 0.75].flatMap((x) => [0.25, 0.75].flatMap((y) => at(Math.round(x * width), Math.round(y * height))));
  expect(farthestApart(corners(after), corners(before))).toBeLessThanOrEqual(tolerance);
  return { bytes, pdf, picture };
}

test.each([1, 2, 3, 4, 5, 6, 7, 8])(
  "a JPEG of orientation %i stands upright, with its bytes unchanged",
  async (orientation) => {
    const { bytes, pdf } = await converted(sharp(OPAQUE).withMetadata({ orientation, density: 144 }).jpeg());
    expect(pdf.includes(bytes)).toBe(true);
  },
);

test("grey, progressive and CMYK JPEGs keep their colours", async () => {
  await converted(sharp(OPAQUE).toColourspace("b-w").jpeg());
  await converted(sharp(OPAQUE).jpeg({ progressive: true }));
  // Inks become screen colours by different profiles.
  await converted(sharp(OPAQUE).toColourspace("cmyk").jpeg(), 50);
});

test.each([
  ["a clear PNG", sharp(CLEAR).png(), 3, 8],
  ["a clear grey PNG", sharp(CLEAR).toColourspace("b-w").png(), 1, 8],
  ["a 16-bit PNG", sharp(OPAQUE).toColourspace("rgb16").png(), 3, 8],
  ["a 16-bit grey PNG", sharp(OPAQUE).toColourspace("grey16").png(), 1, 8],
  ["a GIF", sharp(CLEAR).gif(), 3, 8],
  ["a turned WebP", sharp(OPAQUE).withMetadata({ orientation: 6 }).webp(), 3, 8],
  [
    "a fax",
    sharp(OPAQUE).threshold().toColourspace("b-w").tiff({ compression: "ccittfax4", bitdepth: 1, xres: 8, yres: 4 }),
    1,
    1,
  ],
])("%s looks the same as a PDF, in no more bits than it needs", async (_, image, channels, bitsPerSample) => {
  expect((await converted(image)).picture).toMatchObject({ channels, bitsPerSample });
});

test("a picture over the limit is refused", async () => {
  const input = {
    bytes: OPAQUE,
    type: "png",
    settings: { ...settings, limits: { ...DEFAULT_LIMITS, maxImagePixels: 99 } },
  };
  await expect(pagePicture(input, 1, { width: 61, height: 40, rotation: 0 })).rejects.toMatchObject({
    code: "LIMIT_EXCEEDED",
  });
});
