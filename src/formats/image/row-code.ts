// One fixed Huffman code (RFC 1951) for the differences between rows of pixels.
export const END_OF_BLOCK = 256;
export const FIRST_LENGTH_SYMBOL = 257;
const LONGEST_RUN_SYMBOL = 284;
const MIN_RUN = 3;
const MAX_RUN = 257;
export const MAX_GAP = MAX_RUN + 1;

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
export const CODE_BITS = Uint8Array.from({ length: LONGEST_RUN_SYMBOL + 1 }, (_, symbol) => {
  if (symbol === END_OF_BLOCK) return MAX_BITS;
  if (symbol === LONGEST_RUN_SYMBOL) return 4;
  if (symbol >= FIRST_LENGTH_SYMBOL) return symbol < FIRST_LENGTH_SYMBOL + 5 ? 7 : 8;
  return LITERAL_BITS.find(([distance]) => Math.min(symbol, 256 - symbol) <= distance)?.[1] ?? MAX_BITS;
});
export const CODES = canonicalCodes(CODE_BITS);

/** By count of zeros: plain zeros, or else one zero and then a run of "the byte before", whose code is one zero bit. */
export const GAP_CODES = new Int32Array(MAX_GAP + 1);
export const GAP_BITS = new Uint8Array(MAX_GAP + 1);
for (let gap = 1; gap <= MIN_RUN; gap++) {
  GAP_CODES[gap] = GAP_CODES[gap - 1] | (CODES[0] << GAP_BITS[gap - 1]);
  GAP_BITS[gap] = gap * CODE_BITS[0];
}
for (let run = MIN_RUN; run <= MAX_RUN; run++) {
  const excess = run - MIN_RUN;
  const extraBits = Math.max(0, 29 - Math.clz32(excess));
  const symbol = FIRST_LENGTH_SYMBOL + 4 * extraBits + (excess >> extraBits);
  const runCode = CODES[symbol] | ((excess & ((1 << extraBits) - 1)) << CODE_BITS[symbol]);
  GAP_CODES[run + 1] = CODES[0] | (runCode << CODE_BITS[0]);
  GAP_BITS[run + 1] = CODE_BITS[0] + CODE_BITS[symbol] + extraBits + 1;
}

/** Deflate derives the codes from their lengths, and sends each from its high bit down. */
function canonicalCodes(lengths: Uint8Array): Uint16Array {
  const codes = new Uint16Array(lengths.length);
  for (let bits = 1, next = 0; bits <= MAX_BITS; bits++, next <<= 1) {
    for (const [symbol, length] of lengths.entries()) if (length === bits) codes[symbol] = reverseBits(next++, bits);
  }
  return codes;
}

export function reverseBits(value: number, count: number): number {
  let reversed = 0;
  for (let bit = 0; bit < count; bit++) reversed = (reversed << 1) | ((value >> bit) & 1);
  return reversed;
}
