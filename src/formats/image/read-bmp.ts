import type { Frame, Raster } from "./raster.ts";

const OS2_HEADER_BYTES = 12;
/** Plain colours, and colours packed by masks. */
const UNCOMPRESSED = [0, 3];
const METRES_PER_INCH = 0.0254;

export function isBmp(bytes: Uint8Array): boolean {
  return String.fromCharCode(bytes[0], bytes[1]) === "BM";
}

/** sharp has no BMP decoder, and the canvas has. */
export function readBmp(bytes: Uint8Array): Raster {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const frame = frameOf(file);
  return {
    format: "BMP",
    frameCount: 1,
    frame: async () => frame,
    async decode(_index, width, height) {
      if (isCutShort(file, frame)) throw new Error("its last rows are missing.");
      const { createCanvas, loadImage } = await import("@napi-rs/canvas");
      const image = await loadImage(file);
      const canvas = createCanvas(width, height);
      const context = canvas.getContext("2d");
      context.fillStyle = "white";
      context.fillRect(0, 0, width, height);
      context.imageSmoothingQuality = width < image.width ? "medium" : "high";
      context.drawImage(image, 0, 0, width, height);
      return { width, height, data: new Int32Array(new Uint8Array(canvas.data()).buffer) };
    },
  };
}

function frameOf(file: Buffer): Frame {
  if (file.readUInt32LE(14) === OS2_HEADER_BYTES)
    return { width: file.readUInt16LE(18), height: file.readUInt16LE(20) };
  const dpiAt = (offset: number): number => Math.round(file.readInt32LE(offset) * METRES_PER_INCH);
  // A negative height means that the rows run downwards.
  return { width: file.readInt32LE(18), height: Math.abs(file.readInt32LE(22)), dpi: [dpiAt(38), dpiAt(42)] };
}

/** The canvas would show the missing rows as blank. */
function isCutShort(file: Buffer, { width, height }: Frame): boolean {
  if (file.readUInt32LE(14) === OS2_HEADER_BYTES || !UNCOMPRESSED.includes(file.readUInt32LE(30))) return false;
  const rowBytes = Math.ceil((width * file.readUInt16LE(28)) / 8);
  const paddedRowBytes = 4 * Math.ceil(rowBytes / 4);
  return file.readUInt32LE(10) + (height - 1) * paddedRowBytes + rowBytes > file.length;
}
