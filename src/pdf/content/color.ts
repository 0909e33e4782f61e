import { type Lexer, NAME } from "../lexer.ts";

/** By the number of a colour's components. */
export const FILL_OPERATORS: Partial<Record<number, string>> = { 1: "g", 3: "rg", 4: "k" };
/** Only in a device's space, or one like it, do the operands give the very colour. In "ink" they are amounts of ink. */
export type ColorSpace = "device" | "ink" | "pattern" | "other";

/** Stands for patterns and gradients. */
const GREY = 0x808080;

/** The operands as 0xRRGGBB. Layout only tells shades apart, so profiles and tint functions are not applied. */
export function colorOf({ count, kinds, numbers }: Lexer, isInk: boolean): number {
  if (count === 0 || kinds[count - 1] === NAME) return GREY;
  if (count === 4) {
    const light = 1 - numbers[3];
    return pack((1 - numbers[0]) * light, (1 - numbers[1]) * light, (1 - numbers[2]) * light);
  }
  if (count === 3 && !isInk) return pack(numbers[0], numbers[1], numbers[2]);
  const grey = isInk ? 1 - numbers[0] : numbers[0];
  return pack(grey, grey, grey);
}

function pack(red: number, green: number, blue: number): number {
  return (toByte(red) << 16) | (toByte(green) << 8) | toByte(blue);
}

function toByte(component: number): number {
  return Math.round(Math.min(1, Math.max(0, component)) * 255);
}
