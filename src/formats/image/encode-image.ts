import { QuireError } from "../../model/problem.ts";
import type { ImageFormat } from "../../model/render.ts";
import { encodePng } from "./encode-png.ts";
import { type Pixels, samplesOf } from "./pixels.ts";

const QUALITY = 85;
const MAX_SIDES = { JPEG: 65_500, WEBP: 16_383 };

/** The pixels are opaque. */
export async function encodeImage(pixels: Pixels, format: ImageFormat): Promise<Uint8Array> {
  if (format === "PNG") return encodePng(pixels);
  if (Math.max(pixels.width, pixels.height) > MAX_SIDES[format]) {
    const advice = "ask for a smaller render, or for PNG";
    throw new QuireError(
      "BAD_INPUT",
      `A side of a ${format} image has at most ${MAX_SIDES[format]} pixels: ${advice}.`,
    );
  }
  const { loadImage } = await import("./load-image.ts");
  const image = loadImage(samplesOf(pixels)).removeAlpha();
  return (
    format === "JPEG" ? image.jpeg({ quality: QUALITY }) : image.webp({ quality: QUALITY, effort: 1 })
  ).toBuffer();
}
