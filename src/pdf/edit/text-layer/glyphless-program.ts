import { GLYPH } from "./metrics.ts";

/** The one for missing characters, and the one that stands for all others. */
const GLYPH_COUNT = 2;
const VERSION_1 = [1, 0];
const HEAD_MAGIC = [0x5f0f, 0x3cf5];
const FILE_CHECKSUM = 0xb1b0afba;
const CHECKSUM_OFFSET = 8;
const HEADER_BYTES = 12;
const RECORD_BYTES = 16;
const TWO_POINTS_ON_CURVE = 0x0101;

/** A TrueType font that draws nothing, with only the tables that a PDF needs. Each is given in 16-bit words. */
export function glyphlessProgram(): Buffer {
  const { em, width, ascent, descent } = GLYPH;
  const box = [0, descent, width, ascent];
  // Two contours of one point each: no ink even where a viewer paints selected text, yet a box to select it by.
  const glyph = [2, ...box, 0, 1, 0, TWO_POINTS_ON_CURVE, 0, width, descent, ascent - descent, 0];
  return fontFile({
    glyf: glyph,
    head: [...VERSION_1, ...VERSION_1, 0, 0, ...HEAD_MAGIC, 0, em, ...zeros(8), ...box, 0, 1, 2, 0, 0],
    hhea: [...VERSION_1, ascent, descent, 0, width, 0, 0, width, 1, ...zeros(7), GLYPH_COUNT],
    hmtx: [width, 0, width, 0],
    loca: [0, 0, glyph.length],
    maxp: [...VERSION_1, GLYPH_COUNT, 2, 2, 0, 0, 1, ...zeros(8)],
  });
}

/** The tables must be in the order of their tags. */
function fontFile(tables: Record<string, number[]>): Buffer {
  const entries = Object.entries(tables);
  const power = Math.floor(Math.log2(entries.length));
  const searchRange = 2 ** power * RECORD_BYTES;
  const header = toBytes([
    ...VERSION_1,
    entries.length,
    searchRange,
    power,
    entries.length * RECORD_BYTES - searchRange,
  ]);
  const bodies = entries.map(([, words]) => toBytes(words.length % 2 ? [...words, 0] : words));
  const offsets: Record<string, number> = {};
  let offset = HEADER_BYTES + entries.length * RECORD_BYTES;
  const records = entries.map(([tag, words], index) => {
    const record = Buffer.alloc(RECORD_BYTES, tag);
    record.writeUInt32BE(checksumOf(bodies[index]), 4);
    record.writeUInt32BE(offset, 8);
    record.writeUInt32BE(2 * words.length, 12);
    offsets[tag] = offset;
    offset += bodies[index].length;
    return record;
  });
  const file = Buffer.concat([header, ...records, ...bodies]);
  file.writeUInt32BE((FILE_CHECKSUM - checksumOf(file)) >>> 0, offsets.head + CHECKSUM_OFFSET);
  return file;
}

export function toBytes(words: number[]): Buffer {
  return Buffer.from(Uint16Array.from(words).buffer).swap16();
}

function checksumOf(bytes: Buffer): number {
  let sum = 0;
  for (let at = 0; at < bytes.length; at += 4) sum = (sum + bytes.readUInt32BE(at)) >>> 0;
  return sum;
}

function zeros(count: number): number[] {
  return new Array(count).fill(0);
}
