const END_OF_BLOCK = 256;
const FIRST_LENGTH_SYMBOL = 257;
const LONGEST_RUN_SYMBOL = 284;
const MIN_RUN = 3;
/** Whole words, so that one run can follow another. */
const MAX_RUN = 256;
const ZLIB_HEADER = 0x0178;
const LENGTH_CODE_ENTRIES = 19;
const ADLER_MODULUS = 65_521;
/** Adler's sums for this many bytes fit 32 bits. */
const MAX_PIECE_BYTES = 4096;
const FIRST_CAPACITY = 1 << 18;

/** Bits for a byte, by the greatest distance from zero that gets them: neighbouring pixels mostly differ by little. */
const LITERAL_BITS = [
  [0, 3],
  [1, 4],
  [2, 5],
  [4, 6],
  [8, 7],
  [32, 8],
] as const;
const MAX_BITS = 10;

/** Together they fill the code space exactly, as deflate requires. */
const CODE_BITS = Uint8Array.from({ length: LONGEST_RUN_SYMBOL + 1 }, (_, symbol) => {
  if (symbol === END_OF_BLOCK) return MAX_BITS;
  if (symbol === LONGEST_RUN_SYMBOL) return 4;
  if (symbol >= FIRST_LENGTH_SYMBOL) return symbol < FIRST_LENGTH_SYMBOL + 5 ? 7 : 8;
  return LITERAL_BITS.find(([distance]) => Math.min(symbol, 256 - symbol) <= distance)?.[1] ?? MAX_BITS;
});
const CODES = canonicalCodes(CODE_BITS);

/** By run length: its symbol, its extra bits, and the one zero bit that says "the byte before". */
const RUN_CODES = new Uint16Array(MAX_RUN + 1);
const RUN_BITS = new Uint8Array(MAX_RUN + 1);
for (let run = MIN_RUN; run <= MAX_RUN; run++) {
  const excess = run - MIN_RUN;
  const extraBits = Math.max(0, 29 - Math.clz32(excess));
  const symbol = FIRST_LENGTH_SYMBOL + 4 * extraBits + (excess >> extraBits);
  RUN_CODES[run] = CODES[symbol] | ((excess & ((1 << extraBits) - 1)) << CODE_BITS[symbol]);
  RUN_BITS[run] = CODE_BITS[symbol] + extraBits + 1;
}

/**
 * Writes a zlib stream (RFC 1950 and 1951) of bytes that are mostly zero. It knows only runs of zeros and one fixed
 * code, which makes it several times faster on a page's rows than zlib's fastest setting, for a file that is a little larger.
 */
export class RunDeflater {
  #output = new Uint16Array(FIRST_CAPACITY);
  #length = 0;
  #pending = 0;
  #pendingBits = 0;
  #sum = 1;
  #sumOfSums = 0;

  constructor() {
    this.#put(ZLIB_HEADER, 16);
    // The last block, with its own code: the counts of symbols, distances and entries in the code for code lengths.
    this.#put(0b101, 3);
    this.#put(CODE_BITS.length - FIRST_LENGTH_SYMBOL, 5);
    this.#put(0, 5);
    this.#put(LENGTH_CODE_ENTRIES - 4, 4);
    // That code has no repeat symbols, which are listed first, and gives each length four bits.
    for (let entry = 0; entry < LENGTH_CODE_ENTRIES; entry++) this.#put(entry < 3 ? 0 : 4, 3);
    for (const bits of [...CODE_BITS, 1]) this.#put(reverseBits(bits, 4), 4);
  }

  /** `bytes` starts on a multiple of four in its buffer, so that zeros can be skipped four at a time. */
  write(bytes: Uint8Array): void {
    const words = new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length >> 2);
    for (let start = 0; start < bytes.length; start += MAX_PIECE_BYTES) {
      this.#reserve();
      this.#writePiece(bytes, words, start, Math.min(bytes.length, start + MAX_PIECE_BYTES));
    }
  }

  finish(): Uint8Array {
    this.#reserve();
    this.#put(CODES[END_OF_BLOCK], MAX_BITS);
    this.#output[this.#length] = this.#pending;
    const end = this.#length * 2 + Math.ceil(this.#pendingBits / 8);
    const stream = Buffer.from(this.#output.buffer, 0, end + 4);
    stream.writeUInt16BE(this.#sumOfSums, end);
    stream.writeUInt16BE(this.#sum, end + 2);
    return stream;
  }

  /** This is the hot loop, so the writer's state is held in locals. */
  #writePiece(bytes: Uint8Array, words: Int32Array, start: number, end: number): void {
    const output = this.#output;
    let length = this.#length;
    let pending = this.#pending;
    let pendingBits = this.#pendingBits;
    let sum = 0;
    let sumOfSums = 0;
    for (let at = start; at < end; ) {
      const byte = bytes[at];
      // Asking about a whole word at once spares the busy parts of a row a branch that is hard to predict.
      if (at > 0 && at + 4 <= end && (words[at >> 2] | bytes[at - 1] | (at & 3)) === 0) {
        const run = zerosEnd(bytes, words, at + 4, Math.min(end, at + MAX_RUN)) - at;
        pending |= RUN_CODES[run] << pendingBits;
        pendingBits += RUN_BITS[run];
        sumOfSums = (sumOfSums + Math.imul(sum, run)) | 0;
        at += run;
      } else {
        pending |= CODES[byte] << pendingBits;
        pendingBits += CODE_BITS[byte];
        sum = (sum + byte) | 0;
        sumOfSums = (sumOfSums + sum) | 0;
        at++;
      }
      output[length] = pending;
      length += pendingBits >> 4;
      pending >>= pendingBits & 16;
      pendingBits &= 15;
    }
    this.#length = length;
    this.#pending = pending;
    this.#pendingBits = pendingBits;
    this.#sumOfSums = (this.#sumOfSums + this.#sum * (end - start) + sumOfSums) % ADLER_MODULUS;
    this.#sum = (this.#sum + sum) % ADLER_MODULUS;
  }

  #put(code: number, bits: number): void {
    this.#pending |= code << this.#pendingBits;
    this.#pendingBits += bits;
    if (this.#pendingBits < 16) return;
    this.#output[this.#length++] = this.#pending;
    this.#pending >>>= 16;
    this.#pendingBits -= 16;
  }

  #reserve(): void {
    if (this.#length + MAX_PIECE_BYTES <= this.#output.length) return;
    const larger = new Uint16Array(this.#output.length * 4);
    larger.set(this.#output.subarray(0, this.#length));
    this.#output = larger;
  }
}

function zerosEnd(bytes: Uint8Array, words: Int32Array, from: number, limit: number): number {
  let at = from;
  while (at + 4 <= limit && words[at >> 2] === 0) at += 4;
  while (at < limit && bytes[at] === 0) at++;
  return at;
}

/** Deflate derives the codes from their lengths, and sends each from its high bit down. */
function canonicalCodes(lengths: Uint8Array): Uint16Array {
  const codes = new Uint16Array(lengths.length);
  for (let bits = 1, next = 0; bits <= MAX_BITS; bits++, next <<= 1) {
    for (const [symbol, length] of lengths.entries()) if (length === bits) codes[symbol] = reverseBits(next++, bits);
  }
  return codes;
}

function reverseBits(value: number, count: number): number {
  let reversed = 0;
  for (let bit = 0; bit < count; bit++) reversed = (reversed << 1) | ((value >> bit) & 1);
  return reversed;
}
