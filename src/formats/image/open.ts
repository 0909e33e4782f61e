import { type PageGeometry, POINTS_PER_INCH } from "../../model/geometry.ts";
import { enforceLimit, type Limits } from "../../model/limits.ts";
import { messageOf, QuireError } from "../../model/problem.ts";
import type { PageReader, Reader, ReaderInput } from "../../model/reader.ts";
import { encodeImage } from "../../pixels/encode-image.ts";
import { enforceImageSize } from "../../pixels/pixels.ts";
import { describeImage } from "./describe-image.ts";
import type { Frame, Raster } from "./raster.ts";
import { isBmp, readBmp } from "./read-bmp.ts";
import { readRaster } from "./read-raster.ts";

/** Lower figures are aspect ratios or placeholders, not resolutions. */
const MIN_STATED_DPI = 30;
const MAX_STATED_DPI = 10_000;

export async function open({ bytes, settings: { limits } }: ReaderInput): Promise<Reader> {
  const raster = await explained(async () => (isBmp(bytes) ? readBmp(bytes) : readRaster(bytes)));
  enforceLimit(limits, "maxPages", raster.frameCount, "The page count");
  const { width, height } = await frameOf(raster, 1);
  return {
    pages: pagesOf(raster, limits),
    metadata: async () => ({ entries: describeImage(raster.format, width, height) }),
  };
}

function pagesOf(raster: Raster, limits: Limits): PageReader {
  const geometry = async (pageNumber: number): Promise<PageGeometry> => {
    const frame = await frameOf(raster, pageNumber);
    const [across, down] = dpiOf(frame);
    return {
      width: (frame.width * POINTS_PER_INCH) / across,
      height: (frame.height * POINTS_PER_INCH) / down,
      rotation: 0,
    };
  };
  return {
    count: raster.frameCount,
    geometry,
    nativeDpi: async (pageNumber) => Math.max(...dpiOf(await frameOf(raster, pageNumber))),
    async content(pageNumber) {
      const { width, height } = await geometry(pageNumber);
      const images = [{ x0: 0, top: 0, x1: width, bottom: height }];
      return { pageNumber, width, height, words: [], rules: [], fills: [], drawings: [], images };
    },
    async render(pageNumber, size, format) {
      const { width, height } = await frameOf(raster, pageNumber);
      enforceImageSize(width, height, limits);
      return encodeImage(await explained(() => raster.decode(pageNumber - 1, size.width, size.height)), format);
    },
  };
}

async function frameOf(raster: Raster, pageNumber: number): Promise<Frame> {
  const frame = await explained(() => raster.frame(pageNumber - 1));
  if (frame.width > 0 && frame.height > 0) return frame;
  throw new QuireError("MALFORMED", "The image is damaged: its header gives it no size.");
}

/** Where none is stated, a pixel is a point. */
function dpiOf({ dpi }: Frame): [number, number] {
  const isStated = dpi?.every((value) => value >= MIN_STATED_DPI && value <= MAX_STATED_DPI);
  return dpi && isStated ? dpi : [POINTS_PER_INCH, POINTS_PER_INCH];
}

async function explained<T>(read: () => Promise<T>): Promise<T> {
  try {
    return await read();
  } catch (error) {
    const [cause] = messageOf(error).split("\n");
    throw new QuireError("MALFORMED", `The image is damaged or cut short: ${cause}`, { cause: error });
  }
}
