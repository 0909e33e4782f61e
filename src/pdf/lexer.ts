import { QuireError } from "../model/problem.ts";

export const NUMBER = 0;
export const STRING = 1;
export const NAME = 2;
export const OPEN = 3;
export const CLOSE = 4;

export const END_OF_DATA = -1;
/** Stands for any keyword too long to be packed into a number. */
const LONG_KEYWORD = 0;

const MAX_PACKED_LENGTH = 3;
const INITIAL_CAPACITY = 4096;
const KEPT_TEXT_BYTES = 1 << 20;
const NO_BYTES = new Uint8Array(0);
const MAX_OPERANDS = 1 << 22;

const KEYWORD = -1;
const WHITESPACE = -2;
const COMMENT = -3;
const STRAY = -4;

/** What each byte starts: a kind of operand, or one of the above. */
const STARTS = new Int8Array(256).fill(KEYWORD);
for (const [start, bytes] of [
  [WHITESPACE, "\0\t\n\f\r "],
  [COMMENT, "%"],
  [STRAY, "){}"],
  [NUMBER, "0123456789+-."],
  [STRING, "(<"],
  [NAME, "/"],
  [OPEN, "["],
  [CLOSE, "]>"],
] as const) {
  for (const byte of Buffer.from(bytes)) STARTS[byte] = start;
}

const MAX_DECIMALS = 308;
const POWERS_OF_TEN = Float64Array.from({ length: MAX_DECIMALS + 1 }, (_, power) => Number(`1e${power}`));

const HEX_DIGITS = Int8Array.from({ length: 256 }, (_, byte) => {
  const digit = Number.parseInt(String.fromCharCode(byte), 16);
  return Number.isNaN(digit) ? -1 : digit;
});

const ESCAPES = Uint8Array.from({ length: 256 }, (_, byte) => byte);
for (const [letter, control] of ["b\b", "f\f", "n\n", "r\r", "t\t"]) {
  ESCAPES[letter.charCodeAt(0)] = control.charCodeAt(0);
}

export function packKeyword(keyword: string): number {
  return Buffer.from(keyword).reduce((packed, byte) => (packed << 8) | byte, 0);
}

export function isWhitespace(byte: number): boolean {
  return STARTS[byte] === WHITESPACE;
}

function endsName(byte: number): boolean {
  return STARTS[byte] !== KEYWORD && STARTS[byte] !== NUMBER;
}

/**
 * Reads the postfix syntax of content streams and CMaps, one operator at a time, without allocating. Arrays and
 * dictionaries lie flat among the operands, between an OPEN and a CLOSE. Bytes are written as numbers for speed.
 */
export class Lexer {
  bytes: Uint8Array = NO_BYTES;
  position = 0;
  keywordStart = 0;

  /** How many operands came before the operator last read. */
  count = 0;
  kinds = new Uint8Array(INITIAL_CAPACITY);
  numbers = new Float64Array(INITIAL_CAPACITY);
  /** Operand i, if a string or name, is `text` from `offsets[i]` to `offsets[i + 1]`, unescaped. */
  offsets = new Int32Array(INITIAL_CAPACITY + 1);
  text = NO_BYTES;

  seek(bytes: Uint8Array, position: number): void {
    this.bytes = bytes;
    this.position = position;
    // Text is never longer than its source, so no write needs a check. Memory that is never written to is free.
    if (this.text.length < bytes.length) this.text = new Uint8Array(Math.max(bytes.length, KEPT_TEXT_BYTES));
  }

  /** Lets go of the source, and of what an unusual one needed. */
  release(): void {
    this.bytes = NO_BYTES;
    if (this.text.length > KEPT_TEXT_BYTES) this.text = NO_BYTES;
  }

  /** Collects operands up to the next operator, and returns that as `packKeyword` would. */
  readOperator(): number {
    const { bytes } = this;
    let position = this.position;
    let count = 0;
    this.offsets[0] = 0;
    while (position < bytes.length) {
      const byte = bytes[position];
      const start = STARTS[byte];
      if (start === KEYWORD) break;
      if (start < 0) {
        position = start === COMMENT ? endOfLine(bytes, position) : position + 1;
        continue;
      }
      if (count + 1 === this.kinds.length) this.#grow();
      position = this.#readOperand(bytes, position, start, count++);
    }
    this.count = count;
    return this.#readKeyword(bytes, position);
  }

  get keyword(): string {
    return latin1(this.bytes, this.keywordStart, this.position);
  }

  /** A string or name operand, one character for each byte. */
  stringAt(index: number): string {
    return latin1(this.text, this.offsets[index], this.offsets[index + 1]);
  }

  /** Forgets all but the last operands. */
  keepLast(count: number): void {
    const first = this.count - count;
    this.kinds.copyWithin(0, first, this.count);
    this.numbers.copyWithin(0, first, this.count);
    this.offsets.copyWithin(0, first, this.count + 1);
    this.count = count;
  }

  #readKeyword(bytes: Uint8Array, start: number): number {
    let position = start;
    let packed = 0;
    while (position < bytes.length && STARTS[bytes[position]] === KEYWORD) packed = (packed << 8) | bytes[position++];
    this.keywordStart = start;
    this.position = position;
    if (position === start) return END_OF_DATA;
    return position - start > MAX_PACKED_LENGTH ? LONG_KEYWORD : packed;
  }

  /** Like each reader below, it returns the position after the operand. */
  #readOperand(bytes: Uint8Array, start: number, kind: number, index: number): number {
    this.kinds[index] = kind;
    this.offsets[index + 1] = this.offsets[index];
    if (kind === NUMBER) return this.#readNumber(bytes, start, index);
    this.numbers[index] = 0;
    const byte = bytes[start];
    const next = start + 1;
    if (byte === 0x28) return this.#readLiteralString(bytes, next, index);
    if (kind === NAME) return this.#readName(bytes, next, index);
    const isDictionary = (byte === 0x3c || byte === 0x3e) && next < bytes.length && bytes[next] === byte;
    if (!isDictionary) return kind === STRING ? this.#readHexString(bytes, next, index) : next;
    if (kind === STRING) this.kinds[index] = OPEN;
    return next + 1;
  }

  #readNumber(bytes: Uint8Array, start: number, index: number): number {
    let position = start;
    let digits = 0;
    let decimals = -1;
    for (; position < bytes.length; position++) {
      const byte = bytes[position];
      if (byte >= 0x30 && byte <= 0x39) {
        digits = digits * 10 + (byte - 0x30);
        if (decimals >= 0) decimals++;
      } else if (byte === 0x2e && decimals < 0) decimals = 0;
      // As in Acrobat, a stray minus inside a number is passed over.
      else if (byte !== 0x2d && position > start) break;
    }
    const value = decimals > 0 ? digits / POWERS_OF_TEN[Math.min(decimals, MAX_DECIMALS)] : digits;
    this.numbers[index] = bytes[start] === 0x2d ? -value : value;
    return position;
  }

  #readLiteralString(bytes: Uint8Array, start: number, index: number): number {
    const { text } = this;
    let length = this.offsets[index];
    let position = start;
    let depth = 1;
    while (position < bytes.length) {
      let byte = bytes[position++];
      if (byte === 0x29 && --depth === 0) break;
      if (byte === 0x28) depth++;
      if (byte === 0x5c && position < bytes.length) {
        byte = bytes[position++];
        if (byte === 0x0d && bytes[position] === 0x0a) position++;
        if (byte === 0x0d || byte === 0x0a) continue;
        const limit = isOctal(byte) ? position + 2 : position;
        byte = isOctal(byte) ? byte & 7 : ESCAPES[byte];
        while (position < limit && isOctal(bytes[position])) byte = byte * 8 + (bytes[position++] & 7);
      }
      text[length++] = byte;
    }
    this.offsets[index + 1] = length;
    return position;
  }

  #readHexString(bytes: Uint8Array, start: number, index: number): number {
    const { text } = this;
    let length = this.offsets[index];
    let position = start;
    let isHigh = true;
    for (; position < bytes.length && bytes[position] !== 0x3e; position++) {
      const digit = HEX_DIGITS[bytes[position]];
      if (digit < 0) continue;
      if (isHigh) text[length++] = digit << 4;
      else text[length - 1] |= digit;
      isHigh = !isHigh;
    }
    this.offsets[index + 1] = length;
    return position + 1;
  }

  #readName(bytes: Uint8Array, start: number, index: number): number {
    const { text } = this;
    let length = this.offsets[index];
    let position = start;
    while (position < bytes.length && !endsName(bytes[position])) {
      const byte = bytes[position];
      const isEscape = byte === 0x23 && HEX_DIGITS[bytes[position + 1]] >= 0 && HEX_DIGITS[bytes[position + 2]] >= 0;
      text[length++] = isEscape ? (HEX_DIGITS[bytes[position + 1]] << 4) | HEX_DIGITS[bytes[position + 2]] : byte;
      position += isEscape ? 3 : 1;
    }
    this.offsets[index + 1] = length;
    return position;
  }

  #grow(): void {
    const capacity = this.kinds.length * 2;
    if (capacity > MAX_OPERANDS) throw new QuireError("MALFORMED", "A stream in the PDF has no end to its operands.");
    this.kinds = copyInto(new Uint8Array(capacity), this.kinds);
    this.numbers = copyInto(new Float64Array(capacity), this.numbers);
    this.offsets = copyInto(new Int32Array(capacity + 1), this.offsets);
  }
}

function copyInto<Column extends Uint8Array | Int32Array | Float64Array>(larger: Column, column: Column): Column {
  larger.set(column);
  return larger;
}

function isOctal(byte: number): boolean {
  return (byte & 0xf8) === 0x30;
}

function endOfLine(bytes: Uint8Array, start: number): number {
  let position = start;
  while (position < bytes.length && bytes[position] !== 0x0a && bytes[position] !== 0x0d) position++;
  return position;
}

/** Past this length, a call into Buffer is quicker than joining characters. */
const SHORT_TEXT = 24;

function latin1(bytes: Uint8Array, start: number, end: number): string {
  if (end - start > SHORT_TEXT)
    return Buffer.from(bytes.buffer, bytes.byteOffset + start, end - start).toString("latin1");
  let text = "";
  for (let index = start; index < end; index++) text += String.fromCharCode(bytes[index]);
  return text;
}
