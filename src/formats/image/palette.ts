const MAX_COLOURS = 256;
const SLOT_BITS = 12;
const SLOT_COUNT = 1 << SLOT_BITS;
/** Spreads near colours over distant slots. */
const HASH_FACTOR = 0x9e3779b1;
/** No opaque pixel is zero. */
const EMPTY = 0;

/** Numbers opaque pixels in the order that they are met. A Map is too slow to ask for each pixel. */
export class Palette {
  readonly #colours: number[] = [];
  readonly #slots = new Int32Array(SLOT_COUNT);
  readonly #indexes = new Uint8Array(SLOT_COUNT);

  /** -1 for a new colour when the palette is full. */
  indexOf(pixel: number): number {
    let slot = Math.imul(pixel, HASH_FACTOR) >>> (32 - SLOT_BITS);
    while (this.#slots[slot] !== pixel) {
      if (this.#slots[slot] === EMPTY) return this.#add(pixel, slot);
      slot = (slot + 1) % SLOT_COUNT;
    }
    return this.#indexes[slot];
  }

  /** Red, green and blue for each colour. */
  toBytes(): Uint8Array {
    return Uint8Array.from(this.#colours.flatMap((pixel) => [pixel, pixel >> 8, pixel >> 16]));
  }

  #add(pixel: number, slot: number): number {
    if (this.#colours.length === MAX_COLOURS) return -1;
    this.#slots[slot] = pixel;
    this.#indexes[slot] = this.#colours.length;
    return this.#colours.push(pixel) - 1;
  }
}
