import { crc32, deflateSync } from "node:zlib";

const PNG_SIGNATURE = Buffer.from([0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a]);
/** One bit of grey, with the standard compression and filters, not interlaced. */
const BLACK_AND_WHITE = [1, 0, 0, 0, 0];

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function chunk(type: string, ...parts: Buffer[]): Buffer {
  const body = Buffer.concat([Buffer.from(type), ...parts]);
  return Buffer.concat([uint32(body.length - type.length), body, uint32(crc32(body))]);
}

/** A black square, with data for `rows` of its rows. */
function squarePng(side: number, rows: number = side): Buffer {
  return Buffer.concat([
    PNG_SIGNATURE,
    chunk("IHDR", uint32(side), uint32(side), Buffer.from(BLACK_AND_WHITE)),
    chunk("IDAT", deflateSync(Buffer.alloc((1 + Math.ceil(side / 8)) * rows))),
    chunk("IEND"),
  ]);
}

export const HEAVY_IMAGES: Record<string, () => Buffer> = {
  "pixels-100m.png": () => squarePng(10_000),
  "pixels-900m.png": () => squarePng(30_000),
  "pixels-declared.png": () => squarePng(100_000, 10),
};
