import { QuireError } from "../../model/problem.ts";
import type { ImageFormat } from "../../model/render.ts";
import { encodePng } from "./encode-png.ts";
import { type Pixels, samplesOf } from "./pixels.ts";

const QUALITY = 85;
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
  if (format === "PNG") return encodePng(pixels);
  const { loadImage } = await import("./load-image.ts");
  const image = loadImage(samplesOf(pixels)).removeAlpha();
  return (
    format === "JPEG" ? image.jpeg({ quality: QUALITY }) : image.webp({ quality: QUALITY, effort: 1 })
  ).toBuffer();
}
