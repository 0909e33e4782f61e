import { deflateSync } from "node:zlib";
import type { Sharp } from "sharp";
import { asBuffer } from "../../model/bytes.ts";
import type { PageGeometry } from "../../model/geometry.ts";
import type { ReaderInput } from "../../model/reader.ts";
import type { PagePicture } from "../../pdf/edit/picture-pdf.ts";
import { loadImage } from "../../pixels/load-image.ts";
import { enforceImageSize, type Samples } from "../../pixels/pixels.ts";
import { explained, openRaster } from "./open.ts";

/** Adobe's programs mark a JPEG so, and store its inks inverted. */
const ADOBE_SEGMENT = Buffer.from("\xff\xee\x00\x0eAdobe", "latin1");
const ICC_SPACE_OFFSET = 16;
const ICC_SPACES: Record<number, string> = { 1: "GRAY", 3: "RGB ", 4: "CMYK" };
const PNG_SIGNATURE_BYTES = 8;
/** Its length, type and checksum. */
const CHUNK_FRAME_BYTES = 12;

type Encoded = Omit<PagePicture, "page">;

/** A JPEG as it is, and any other picture without loss. */
export async function pagePicture(
  { bytes, settings }: ReaderInput,
  pageNumber: number,
  page: PageGeometry,
): Promise<PagePicture> {
  const raster = await openRaster(bytes);
  const { width, height } = await raster.frame(pageNumber - 1);
  enforceImageSize(width, height, settings.limits);
  const encode = (): Promise<Encoded> =>
    raster.format === "JPEG" ? asJpeg(bytes) : asPng(raster.load(pageNumber - 1));
  return { page, ...(await explained(encode)) };
}

async function asJpeg(bytes: Uint8Array): Promise<Encoded> {
  const { width, height, channels, orientation = 1, icc } = await loadImage(bytes).metadata();
  const isInverted = channels === 4 && asBuffer(bytes).includes(ADOBE_SEGMENT);
  // A picture that was made grey often keeps its colour profile.
  const fits = icc?.toString("latin1", ICC_SPACE_OFFSET, ICC_SPACE_OFFSET + 4) === ICC_SPACES[channels];
  const iccProfile = fits ? icc : undefined;
  return { encoding: "jpeg", bytes, width, height, channels, bitsPerSample: 8, orientation, isInverted, iccProfile };
}

async function asPng(image: Sharp): Promise<Encoded> {
  const isGrey = (await image.metadata()).channels <= 2;
  const space = isGrey ? "b-w" : "srgb";
  const flat = image.flatten({ background: "white" }).toColourspace(space);
  const { data, info } = await flat.raw().toBuffer({ resolveWithObject: true });
  const samples: Samples = { width: info.width, height: info.height, channels: isGrey ? 1 : 3, data };
  const { width, height, channels } = samples;
  const bits = isGrey ? packBits(samples) : undefined;
  const bytes = bits
    ? deflateSync(bits)
    : rowsOf(await loadImage(samples).toColourspace(space).png({ adaptiveFiltering: true }).toBuffer());
  return { encoding: "png", bytes, width, height, channels, bitsPerSample: bits ? 1 : 8, orientation: 1 };
}

/** A bit for each pixel, after each row's filter byte. Undefined unless all are black or white. */
function packBits({ width, height, data }: Samples): Uint8Array | undefined {
  const rowBytes = 1 + Math.ceil(width / 8);
  const rows = new Uint8Array(rowBytes * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const grey = data[y * width + x];
      if (grey === 0xff) rows[y * rowBytes + 1 + (x >> 3)] |= 0x80 >> (x & 7);
      else if (grey !== 0) return undefined;
    }
  }
  return rows;
}

function rowsOf(png: Buffer): Buffer {
  const parts: Buffer[] = [];
  for (let at = PNG_SIGNATURE_BYTES; at < png.length; at += CHUNK_FRAME_BYTES + png.readUInt32BE(at)) {
    if (png.toString("latin1", at + 4, at + 8) === "IDAT")
      parts.push(png.subarray(at + 8, at + 8 + png.readUInt32BE(at)));
  }
  return Buffer.concat(parts);
}
