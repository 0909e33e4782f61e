import { constants, crc32, deflateSync } from "node:zlib";
import type { Pixels } from "./pixels.ts";

const SIGNATURE = Buffer.from("\x89PNG\r\n\x1a\n", "latin1");
const BIT_DEPTH = 8;
const TRUE_COLOUR = 2;
const INDEXED_COLOUR = 3;
const FILTER_SUB = 1;
const PALETTE_SIZE = 256;

/** For opaque pixels. Several times faster than a general encoder, which tries filters and matches that a page does not repay. */
export function encodePng(pixels: Pixels): Uint8Array {
  const indexed = indexRows(pixels);
  const header = Buffer.alloc(13);
  header.writeUInt32BE(pixels.width, 0);
  header.writeUInt32BE(pixels.height, 4);
  header.set([BIT_DEPTH, indexed ? INDEXED_COLOUR : TRUE_COLOUR], 8);
  const rows = indexed?.rows ?? differenceRows(pixels);
  return Buffer.concat([
    SIGNATURE,
    ...chunk("IHDR", header),
    ...(indexed ? chunk("PLTE", indexed.palette) : []),
    ...chunk("IDAT", deflateSync(rows, { level: 1, strategy: constants.Z_RLE, chunkSize: 1 << 20 })),
    ...chunk("IEND", Buffer.alloc(0)),
  ]);
}

function chunk(type: string, data: Uint8Array): Uint8Array[] {
  const head = Buffer.from(`size${type}`, "latin1");
  head.writeUInt32BE(data.length);
  const tail = Buffer.alloc(4);
  tail.writeUInt32BE(crc32(data, crc32(type)));
  return [head, data, tail];
}

function indexRows({ width, height, data }: Pixels): { rows: Uint8Array; palette: Uint8Array } | null {
  const rows = new Uint8Array((width + 1) * height);
  const indexes = new Map<number, number>([[-1, 0]]);
  for (let y = 0, from = 0; y < height; y++) {
    for (const end = from + width; from < end; from++) {
      const pixel = data[from];
      if (pixel === -1) continue;
      let index = indexes.get(pixel);
      if (index === undefined) {
        index = indexes.size;
        if (index === PALETTE_SIZE) return null;
        indexes.set(pixel, index);
      }
      rows[from + y + 1] = index;
    }
  }
  return { rows, palette: Uint8Array.from([...indexes.keys()].flatMap((pixel) => [pixel, pixel >> 8, pixel >> 16])) };
}

function differenceRows({ width, height, data }: Pixels): Uint8Array {
  const rows = new Uint8Array((width * 3 + 1) * height);
  for (let y = 0, from = 0, to = 0; y < height; y++) {
    rows[to++] = FILTER_SUB;
    for (let x = 0, left = 0; x < width; x++, to += 3) {
      const pixel = data[from++];
      if (pixel === left) continue;
      rows[to] = pixel - left;
      rows[to + 1] = (pixel >> 8) - (left >> 8);
      rows[to + 2] = (pixel >> 16) - (left >> 16);
      left = pixel;
    }
  }
  return rows;
}
