import type { ListPosition } from "./paragraph-role.ts";
import { BULLET } from "./text-element.ts";

/** The first number as each format writes it, as in OpenDocument; "" shows no number. */
export type NumberStyle = "1" | "01" | "a" | "A" | "i" | "I" | "" | "bullet";

export interface ListLevel {
  style: NumberStyle;
  start: number;
  /** `%1` stands for the first level's number, `%2` for the second's. */
  template: string;
}

export const BULLET_LEVEL: ListLevel = { style: "bullet", start: 1, template: "" };

const MAX_LEVELS = 10;
/** Letters and numerals grow with the number, so larger ones are written in digits. */
const MAX_SPELLED_NUMBER = 3999;
const ALPHABET = "abcdefghijklmnopqrstuvwxyz";
const NUMERALS = Object.entries({
  m: 1000,
  cm: 900,
  d: 500,
  cd: 400,
  c: 100,
  xc: 90,
  l: 50,
  xl: 40,
  x: 10,
  ix: 9,
  v: 5,
  iv: 4,
  i: 1,
});

/** The running numbers of one list. Depths start at 0. */
export class ListCounter {
  private readonly counts: number[] = [];

  restart(depth: number, start: number): void {
    if (depth >= 0 && depth < MAX_LEVELS) this.counts[depth] = start - 1;
  }

  next(levels: ListLevel[], wantedDepth: number): ListPosition {
    const depth = Math.min(Math.max(wantedDepth, 0), MAX_LEVELS - 1);
    const { style, start, template } = levels[depth] ?? BULLET_LEVEL;
    this.counts[depth] = (this.counts[depth] ?? start - 1) + 1;
    this.counts.length = depth + 1;
    if (style === "bullet") return { level: depth + 1, marker: BULLET };
    const marker = template.replace(/%(\d)/g, (_, digit: string) => {
      const index = Number(digit) - 1;
      const level = levels[index] ?? BULLET_LEVEL;
      this.counts[index] ??= level.start;
      return formatNumber(this.counts[index], level.style);
    });
    return { level: depth + 1, marker: marker.trim() };
  }
}

export function formatNumber(number: number, style: NumberStyle): string {
  if (style === "" || style === "bullet") return "";
  if (style === "1" || style === "01" || number < 1 || number > MAX_SPELLED_NUMBER) {
    return String(number).padStart(style.length, "0");
  }
  const text = style === "a" || style === "A" ? letters(number) : numeral(number);
  return style === "A" || style === "I" ? text.toUpperCase() : text;
}

/** After z, Word counts aa, bb, cc. */
function letters(number: number): string {
  return ALPHABET[(number - 1) % ALPHABET.length].repeat(Math.ceil(number / ALPHABET.length));
}

function numeral(number: number): string {
  let rest = number;
  let text = "";
  for (const [symbol, value] of NUMERALS) {
    text += symbol.repeat(Math.floor(rest / value));
    rest %= value;
  }
  return text;
}
