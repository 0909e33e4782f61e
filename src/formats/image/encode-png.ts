import { crc32 } from "node:zlib";
import { Palette } from "./palette.ts";
import type { Pixels } from "./pixels.ts";
import { RunDeflater } from "./run-deflater.ts";

const SIGNATURE = Buffer.from("\x89PNG\r\n\x1a\n", "latin1");
const BIT_DEPTH = 8;
const TRUE_COLOUR = 2;
const INDEXED_COLOUR = 3;
/** Each byte is stored as its difference from the one above, so all that does not change down the page is zero. */
const FILTER_UP = 2;

/** Writes the bytes of the pixels that differ from those above. False if it cannot. */
type RowFilter = (pixels: Int32Array, above: Int32Array, row: Uint8Array) => boolean;

/** Encodes opaque pixels without loss, with a palette when they have few enough colours. */
export function encodePng(pixels: Pixels): Uint8Array {
  const palette = new Palette();
  const indexed = compressRows(pixels, 1, indexFilter(palette, pixels.width));
  const header = Buffer.alloc(13);
  header.writeUInt32BE(pixels.width, 0);
  header.writeUInt32BE(pixels.height, 4);
  header.set([BIT_DEPTH, indexed ? INDEXED_COLOUR : TRUE_COLOUR], 8);
  return Buffer.concat([
    SIGNATURE,
    ...chunk("IHDR", header),
    ...(indexed ? chunk("PLTE", palette.toBytes()) : []),
    ...chunk("IDAT", indexed ?? (compressRows(pixels, 3, filterColours) as Uint8Array)),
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

function compressRows({ width, height, data }: Pixels, channels: number, filter: RowFilter): Uint8Array | null {
  const deflater = new RunDeflater();
  const row = new Uint8Array(1 + width * channels);
  const bytes = Buffer.from(data.buffer, data.byteOffset, data.byteLength);
  const stride = width * data.BYTES_PER_ELEMENT;
  let above: Int32Array = new Int32Array(width);
  for (let y = 0, start = 0; y < height; y++, start += stride) {
    row.fill(0)[0] = FILTER_UP;
    if (y === 0 || bytes.compare(bytes, start - stride, start, start, start + stride) !== 0) {
      const pixels = data.subarray(y * width, (y + 1) * width);
      if (!filter(pixels, above, row)) return null;
      above = pixels;
    }
    deflater.write(row);
  }
  return deflater.finish();
}

function indexFilter(palette: Palette, width: number): RowFilter {
  const indexes = new Uint8Array(width);
  return (pixels, above, row) => filterIndexes(pixels, above, row, palette, indexes);
}

function filterIndexes(
  pixels: Int32Array,
  above: Int32Array,
  row: Uint8Array,
  palette: Palette,
  indexes: Uint8Array,
): boolean {
  for (let x = 0; x < pixels.length; x++) {
    const pixel = pixels[x];
    if (pixel === above[x]) continue;
    const index = palette.indexOf(pixel);
    if (index < 0) return false;
    row[x + 1] = index - indexes[x];
    indexes[x] = index;
  }
  return true;
}

function filterColours(pixels: Int32Array, above: Int32Array, row: Uint8Array): boolean {
  for (let x = 0; x < pixels.length; x++) {
    const pixel = pixels[x];
    const upper = above[x];
    if (pixel === upper) continue;
    row[3 * x + 1] = pixel - upper;
    row[3 * x + 2] = (pixel >> 8) - (upper >> 8);
    row[3 * x + 3] = (pixel >> 16) - (upper >> 16);
  }
  return true;
}
