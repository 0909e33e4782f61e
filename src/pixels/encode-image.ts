import { QuireError } from "../model/problem.ts";
import type { ImageFormat } from "../model/render.ts";
import { loadImage } from "./load-image.ts";
import { type Pixels, type Samples, samplesOf } from "./pixels.ts";

const QUALITY = 85;
/** All bits set, in a pixel as in a sample. */
const WHITE = -1;
/** PNG's is the most that libpng reads by default. */
const MAX_SIDES = { PNG: 1_000_000, JPEG: 65_500, WEBP: 16_383 };

/** The pixels are opaque. */
export async function encodeImage(pixels: Pixels, format: ImageFormat): Promise<Uint8Array> {
  if (Math.max(pixels.width, pixels.height) > MAX_SIDES[format]) {
    throw new QuireError(
      "BAD_INPUT",
      `A side of a ${format} image has at most ${MAX_SIDES[format]} pixels: ask for a smaller render.`,
    );
  }
  const grey = format === "PNG" ? toGreySamples(pixels) : undefined;
  const image = grey ? loadImage(grey).toColourspace("b-w") : loadImage(samplesOf(pixels)).removeAlpha();
  if (format === "PNG") return image.png({ compressionLevel: 1 }).toBuffer();
  return (
    format === "JPEG" ? image.jpeg({ quality: QUALITY }) : image.webp({ quality: QUALITY, effort: 1 })
  ).toBuffer();
}

/** Most pages have no colour, and a third of the bytes to compress. Undefined for the others. */
function toGreySamples({ width, height, data: pixels }: Pixels): Samples | undefined {
  const data = Buffer.alloc(pixels.length, WHITE);
  const last = pixels.length - 1;
  for (let start = 0; start <= last; start += 4) {
    // Most pixels are white, and are passed over four at a time.
    if (start + 3 <= last && (pixels[start] & pixels[start + 1] & pixels[start + 2] & pixels[start + 3]) === WHITE)
      continue;
    for (let index = start; index < start + 4 && index <= last; index++) {
      const pixel = pixels[index];
      if (((pixel ^ (pixel >> 8)) & 0xffff) !== 0) return undefined;
      data[index] = pixel;
    }
  }
  return { width, height, channels: 1, data };
}
