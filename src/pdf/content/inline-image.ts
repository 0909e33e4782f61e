import { END_OF_DATA, isWhitespace, type Lexer, packKeyword } from "../lexer.ts";

const IMAGE_DATA = packKeyword("ID");
const LETTER_E = 0x45;
const LETTER_I = 0x49;
const LOOKAHEAD = 10;

/** Moves from BI to after EI. The data has no stated length, so its end is an EI that is followed by text. */
export function skipInlineImage(lexer: Lexer): void {
  let keyword = lexer.readOperator();
  while (keyword !== IMAGE_DATA && keyword !== END_OF_DATA) keyword = lexer.readOperator();
  const { bytes } = lexer;
  let position = bytes.indexOf(LETTER_E, lexer.position);
  while (position >= 0 && !isImageEnd(bytes, position)) position = bytes.indexOf(LETTER_E, position + 1);
  lexer.position = position < 0 ? bytes.length : position + 2;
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
