import { crc32 } from "node:zlib";
import { deflateRows } from "./deflate-rows.ts";
import { Palette } from "./palette.ts";
import type { Pixels } from "./pixels.ts";

const SIGNATURE = Buffer.from("\x89PNG\r\n\x1a\n", "latin1");
const BIT_DEPTH = 8;
const TRUE_COLOUR = 2;
const INDEXED_COLOUR = 3;

/** Encodes opaque pixels without loss, with a palette when they have few enough colours. */
export function encodePng(pixels: Pixels): Uint8Array {
  const palette = new Palette();
  const indexed = deflateRows(pixels, palette);
  const header = Buffer.alloc(13);
  header.writeUInt32BE(pixels.width, 0);
  header.writeUInt32BE(pixels.height, 4);
  header.set([BIT_DEPTH, indexed ? INDEXED_COLOUR : TRUE_COLOUR], 8);
  return Buffer.concat([
    SIGNATURE,
    ...chunk("IHDR", header),
    ...(indexed ? chunk("PLTE", palette.toBytes()) : []),
    ...chunk("IDAT", indexed ?? (deflateRows(pixels) as Uint8Array)),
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
