import type { Palette } from "./palette.ts";
import type { Pixels } from "./pixels.ts";
import * as code from "./row-code.ts";

const { CODES, CODE_BITS, GAP_CODES, GAP_BITS, MAX_GAP } = code;

/** PNG's filter that stores each byte as its difference from the one above. */
const FILTER_UP = 2;
const ZLIB_HEADER = 0x0178;
const LENGTH_CODE_ENTRIES = 19;
const ADLER_MODULUS = 65_521;
const FIRST_CAPACITY = 1 << 20;
const MAX_BYTES_PER_PIXEL = 4;
const SPARE_BYTES = 16;

/**
 * Filters and compresses pixels in one pass, into PNG's zlib stream (RFC 1950). What does not change down the page
 * becomes runs of zeros, which are all that this looks for. With one fixed code, that is several times faster than
 * zlib's fastest setting, for a file that is a little larger. Null if the colours do not fit the palette.
 */
export function deflateRows({ width, height, data }: Pixels, palette?: Palette): Uint8Array | null {
  const stream = new RowStream(width, palette);
  let above: Int32Array = new Int32Array(width);
  for (let y = 0; y < height; y++) {
    const row = data.subarray(y * width, (y + 1) * width);
    if (!stream.write(row, above)) return null;
    above = row;
  }
  return stream.finish();
}

class RowStream {
  readonly #palette?: Palette;
  readonly #indexesAbove: Uint8Array;
  #output = new DataView(Buffer.allocUnsafeSlow(FIRST_CAPACITY).buffer);
  #length = 0;
  #pending = 0;
  #pendingBits = 0;
  #sum = 1;
  #sumOfSums = 0;

  constructor(width: number, palette?: Palette) {
    this.#palette = palette;
    this.#indexesAbove = new Uint8Array(width);
    this.#put(ZLIB_HEADER, 16);
    // The last block, with its own code: the counts of symbols, distances and entries in the code for code lengths.
    this.#put(0b101, 3);
    this.#put(CODE_BITS.length - code.FIRST_LENGTH_SYMBOL, 5);
    this.#put(0, 5);
    this.#put(LENGTH_CODE_ENTRIES - 4, 4);
    // That code has no repeat symbols, which are listed first, and gives each length four bits.
    for (let entry = 0; entry < LENGTH_CODE_ENTRIES; entry++) this.#put(entry < 3 ? 0 : 4, 3);
    for (const bits of [...CODE_BITS, 1]) this.#put(code.reverseBits(bits, 4), 4);
  }

  /** This is the hot loop, so the state is held in locals and `#put` is written out. */
  write(row: Int32Array, above: Int32Array): boolean {
    const width = row.length;
    const output = this.#reserve(width);
    const palette = this.#palette;
    const indexesAbove = this.#indexesAbove;
    const channels = palette ? 1 : 3;
    this.#put(CODES[FILTER_UP], CODE_BITS[FILTER_UP]);
    let length = this.#length;
    let pending = this.#pending;
    let bits = this.#pendingBits;
    let sum = this.#sum + FILTER_UP;
    let sumOfSums = this.#sumOfSums + sum;
    const maxGap = (MAX_GAP / channels) | 0;
    const isSame = Buffer.compare(bytesOf(row), bytesOf(above)) === 0;
    for (let x = 0; x < width; ) {
      const pixel = row[x];
      const upper = above[x];
      if (pixel === upper) {
        const start = x;
        const limit = Math.min(width, x + maxGap);
        x = isSame ? limit : x + 1;
        while (x < limit && row[x] === above[x]) x++;
        const zeros = (x - start) * channels;
        pending |= GAP_CODES[zeros] << bits;
        bits += GAP_BITS[zeros];
        sumOfSums += sum * zeros;
      } else if (palette) {
        const index = palette.indexOf(pixel);
        if (index < 0) return false;
        const step = (index - indexesAbove[x]) & 0xff;
        indexesAbove[x++] = index;
        pending |= CODES[step] << bits;
        bits += CODE_BITS[step];
        sum += step;
        sumOfSums += sum;
      } else {
        const red = (pixel - upper) & 0xff;
        const green = ((pixel >> 8) - (upper >> 8)) & 0xff;
        const blue = ((pixel >> 16) - (upper >> 16)) & 0xff;
        pending |= CODES[red] << bits;
        bits += CODE_BITS[red];
        pending |= CODES[green] << bits;
        bits += CODE_BITS[green];
        output.setInt32(length, pending, true);
        length += bits >> 3;
        pending >>= bits & ~7;
        bits &= 7;
        pending |= CODES[blue] << bits;
        bits += CODE_BITS[blue];
        sumOfSums += 3 * (sum + red) + 2 * green + blue;
        sum += red + green + blue;
        x++;
      }
      output.setInt32(length, pending, true);
      length += bits >> 3;
      pending >>= bits & ~7;
      bits &= 7;
    }
    this.#length = length;
    this.#pending = pending;
    this.#pendingBits = bits;
    this.#sum = sum % ADLER_MODULUS;
    this.#sumOfSums = sumOfSums % ADLER_MODULUS;
    return true;
  }

  finish(): Uint8Array {
    this.#put(CODES[code.END_OF_BLOCK], CODE_BITS[code.END_OF_BLOCK]);
    this.#put(0, -this.#pendingBits & 7);
    this.#output.setUint16(this.#length, this.#sumOfSums);
    this.#output.setUint16(this.#length + 2, this.#sum);
    return new Uint8Array(this.#output.buffer, 0, this.#length + 4);
  }

  #put(value: number, bits: number): void {
    this.#pending |= value << this.#pendingBits;
    for (this.#pendingBits += bits; this.#pendingBits >= 8; this.#pendingBits -= 8) {
      this.#output.setUint8(this.#length++, this.#pending);
      this.#pending >>= 8;
    }
  }

  #reserve(pixelCount: number): DataView {
    const needed = this.#length + MAX_BYTES_PER_PIXEL * pixelCount + SPARE_BYTES;
    if (needed > this.#output.byteLength) {
      const larger = Buffer.allocUnsafeSlow(3 * needed);
      larger.set(new Uint8Array(this.#output.buffer, 0, this.#length));
      this.#output = new DataView(larger.buffer);
    }
    return this.#output;
  }
}

function bytesOf(pixels: Int32Array): Uint8Array {
  return new Uint8Array(pixels.buffer, pixels.byteOffset, pixels.byteLength);
}
