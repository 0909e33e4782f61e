import type { Dict } from "../pdfjs/core.ts";
import { asStream, bytesOf } from "../values.ts";

const CMAP_TAG = 0x636d6170;
const UNICODE_PLATFORMS = [0, 3];
const SEGMENTED_FORMAT = 4;
const LAST_CODE = 0xffff;

/** Reads an embedded TrueType font's `cmap` table backwards, to find the character that a CID draws. */
export function trueTypeCharacters(
  descendant: Dict,
  descriptor: Dict,
): ((cid: number) => number | undefined) | undefined {
  const program = asStream(descriptor.get("FontFile2"));
  if (!program) return undefined;
  const font = viewOf(bytesOf(program));
  const subtable = findUnicodeSubtable(font);
  if (subtable === undefined) return undefined;
  const characters = invertSegments(font, subtable);
  const glyphMap = asStream(descendant.get("CIDToGIDMap"));
  if (!glyphMap) return (cid) => characters.get(cid);
  const glyphIds = viewOf(bytesOf(glyphMap));
  return (cid) => (cid * 2 + 1 < glyphIds.byteLength ? characters.get(glyphIds.getUint16(cid * 2)) : undefined);
}

function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

function findUnicodeSubtable(font: DataView): number | undefined {
  const tableRecords = Array.from({ length: font.getUint16(4) }, (_, index) => 12 + index * 16);
  const tableRecord = tableRecords.find((record) => font.getUint32(record) === CMAP_TAG);
  if (tableRecord === undefined) return undefined;
  const table = font.getUint32(tableRecord + 8);
  return Array.from({ length: font.getUint16(table + 2) }, (_, index) => table + 4 + index * 8)
    .filter((record) => UNICODE_PLATFORMS.includes(font.getUint16(record)))
    .map((record) => table + font.getUint32(record + 4))
    .find((subtable) => font.getUint16(subtable) === SEGMENTED_FORMAT);
}

/** The lowest character of each glyph. */
function invertSegments(font: DataView, subtable: number): Map<number, number> {
  const characters = new Map<number, number>();
  const columnBytes = font.getUint16(subtable + 6);
  let code = 0;
  for (let endAt = subtable + 14; endAt < subtable + 14 + columnBytes; endAt += 2) {
    const startAt = endAt + columnBytes + 2;
    const offsetAt = startAt + 2 * columnBytes;
    const start = font.getUint16(startAt);
    const delta = font.getUint16(startAt + columnBytes);
    const offset = font.getUint16(offsetAt);
    for (code = Math.max(code, start); code <= font.getUint16(endAt) && code < LAST_CODE; code++) {
      const listed = offset === 0 ? code : font.getUint16(offsetAt + offset + (code - start) * 2);
      const glyphId = (listed + delta) & LAST_CODE;
      if (listed !== 0 && glyphId !== 0 && !characters.has(glyphId)) characters.set(glyphId, code);
    }
  }
  return characters;
}
