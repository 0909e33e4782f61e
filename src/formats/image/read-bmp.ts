import { decode } from "bmp-ts";
import { asBuffer } from "../../model/bytes.ts";
import { loadImage } from "../../pixels/load-image.ts";
import type { Samples } from "../../pixels/pixels.ts";
import type { Frame, Raster } from "./raster.ts";

const WINDOWS_HEADER_BYTES = 40;
const METRES_PER_INCH = 0.0254;

export function isBmp(bytes: Uint8Array): boolean {
  return String.fromCharCode(bytes[0], bytes[1]) === "BM";
}

/** sharp has no BMP decoder. */
export function readBmp(bytes: Uint8Array): Raster {
  const file = asBuffer(bytes);
  const frame = frameOf(file);
  return {
    format: "BMP",
    frameCount: 1,
    frame: async () => frame,
    load: () => loadImage(samplesOf(file)),
  };
}

function frameOf(file: Buffer): Frame {
  if (file.readUInt32LE(14) < WINDOWS_HEADER_BYTES) throw new Error("its header is not that of a Windows bitmap.");
  const dpiAt = (offset: number): number => Math.round(file.readInt32LE(offset) * METRES_PER_INCH);
  // A negative height means that the rows run downwards.
  return { width: file.readInt32LE(18), height: Math.abs(file.readInt32LE(22)), dpi: [dpiAt(38), dpiAt(42)] };
}

function samplesOf(file: Buffer): Samples {
  const { width, height, data } = decode(file, { toRGBA: true });
  // Where a file has no alpha, every pixel's is zero.
  const hasAlpha = data.some((value, i) => i % 4 === 3 && value !== 0);
  if (!hasAlpha) for (let i = 3; i < data.length; i += 4) data[i] = 0xff;
  return { width, height: Math.abs(height), channels: 4, data };
}
