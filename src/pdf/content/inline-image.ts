import { END_OF_DATA, isWhitespace, type Lexer, NAME, NUMBER, OPEN, packKeyword } from "../lexer.ts";

const IMAGE_DATA = packKeyword("ID");
const LETTER_E = 0x45;
const LETTER_I = 0x49;
const LOOKAHEAD = 10;
const TILDE = 0x7e;
const COMPONENTS = new Map<unknown, number>([
  ["RGB", 3],
  ["DeviceRGB", 3],
  ["CMYK", 4],
  ["DeviceCMYK", 4],
]);

type Entries = Map<string, string | number>;

/** Moves from BI to after EI. The data has no stated length, so its end is an EI that is followed by text. */
export function skipInlineImage(lexer: Lexer): void {
  const entries = readEntries(lexer);
  const { bytes } = lexer;
  let position = bytes.indexOf(LETTER_E, earliestEnd(bytes, lexer.position, entries));
  while (position >= 0 && !isImageEnd(bytes, position)) position = bytes.indexOf(LETTER_E, position + 1);
  lexer.position = position < 0 ? bytes.length : position + 2;
}

/** Each name with the operand after it. An array gives its first item. */
function readEntries(lexer: Lexer): Entries {
  const entries: Entries = new Map();
  for (let keyword = 0; keyword !== IMAGE_DATA && keyword !== END_OF_DATA; ) {
    keyword = lexer.readOperator();
    const { kinds, count } = lexer;
    for (let key = 0; key + 1 < count; key++) {
      if (kinds[key] !== NAME) continue;
      const value = kinds[key + 1] === OPEN ? key + 2 : key + 1;
      if (value < count)
        entries.set(lexer.stringAt(key), kinds[value] === NUMBER ? lexer.numbers[value] : lexer.stringAt(value));
    }
  }
  return entries;
}

/** Data that is text, or that is not compressed, can hold what looks like its end. */
function earliestEnd(bytes: Uint8Array, start: number, entries: Entries): number {
  const entry = (short: string, long: string): string | number | undefined => entries.get(short) ?? entries.get(long);
  const filter = entry("F", "Filter");
  if (filter === "A85" || filter === "ASCII85Decode") return Math.max(start, bytes.indexOf(TILDE, start));
  if (filter !== undefined) return start;
  const components = COMPONENTS.get(entry("CS", "ColorSpace")) ?? 1;
  const rowBits = Number(entry("W", "Width")) * components * Number(entry("BPC", "BitsPerComponent") ?? 1);
  const end = start + Math.ceil(rowBits / 8) * Number(entry("H", "Height"));
  return end > start && end < bytes.length ? end : start;
}

function isImageEnd(bytes: Uint8Array, position: number): boolean {
  if (bytes[position + 1] !== LETTER_I) return false;
  const after = bytes.subarray(position + 2, position + 2 + LOOKAHEAD);
  const stringStart = after.indexOf(0x28);
  const code = stringStart < 0 ? after : after.subarray(0, stringStart);
  return after.length === 0 || (isWhitespace(after[0]) && code.every(isText));
}

function isText(byte: number): boolean {
  return byte === 0x09 || byte === 0x0a || byte === 0x0d || (byte >= 0x20 && byte < 0x7f);
}
