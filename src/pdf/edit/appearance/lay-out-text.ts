import type { Typeface } from "./typeface.ts";
import type { WidgetStyle } from "./widget-style.ts";

/** Text with the start of its baseline, from the widget's bottom-left corner. */
export interface PlacedText {
  text: string;
  x: number;
  y: number;
}

export interface TextLayout {
  size: number;
  pieces: PlacedText[];
}

export const LINE_HEIGHT = 1.15;
export const DESCENT = 0.25;
const HALF_LETTER_HEIGHT = 0.33;
const AUTO_SIZE = 12;
const MIN_SIZE = 4;
const SHRINK_STEP = 0.92;
const PADDING = 2;
/** The area of a full stop, with room to spare, at a size of one point. */
const SMALLEST_GLYPH_AREA = 0.1;

/** Rules out a huge value before any time is spent measuring it. */
export function mightFit(text: string, { width, height }: WidgetStyle): boolean {
  return text.length * SMALLEST_GLYPH_AREA * Math.min(MIN_SIZE, height) ** 2 <= width * height;
}

/** Like the other layouts, it shrinks the text until all of it shows, and is undefined when that is not enough. */
export function layOutLine(text: string, typeface: Typeface, style: WidgetStyle): TextLayout | undefined {
  const width = typeface.width(text);
  const size = sizesFor(style).find((each) => width * each <= innerWidth(style));
  if (!size) return undefined;
  return { size, pieces: [{ text, x: startOf(width * size, style), y: middleBaseline(size, style) }] };
}

/** One letter in each of `cells` equal boxes. */
export function layOutComb(
  text: string,
  cells: number,
  typeface: Typeface,
  style: WidgetStyle,
): TextLayout | undefined {
  const letters = (text.match(/\P{M}\p{M}*/gu) ?? []).map((letter) => ({ letter, width: typeface.width(letter) }));
  const cellWidth = style.width / cells;
  const size = sizesFor(style).find((each) => letters.every(({ width }) => width * each <= cellWidth));
  if (!size || letters.length > cells) return undefined;
  const firstCell = Math.floor((cells - letters.length) * style.alignment);
  const pieces = letters.map(({ letter, width }, index) => ({
    text: letter,
    x: (firstCell + index + 0.5) * cellWidth - (width * size) / 2,
    y: middleBaseline(size, style),
  }));
  return { size, pieces };
}

export function layOutParagraphs(text: string, typeface: Typeface, style: WidgetStyle): TextLayout | undefined {
  const widths = new Map<string, number>();
  const measure = (word: string): number => widths.get(word) ?? widths.set(word, typeface.width(word)).get(word) ?? 0;
  for (const size of sizesFor(style)) {
    const lines = text
      .trimEnd()
      .split("\n")
      .flatMap((paragraph) => wrap(paragraph, innerWidth(style) / size, measure));
    if (lines.length <= rowsAt(size, style)) return layOutRows(lines, size, typeface, style);
  }
  return undefined;
}

/** The largest size at which so many rows show. */
export function sizeForRows(count: number, style: WidgetStyle): number | undefined {
  return sizesFor(style).find((size) => count <= rowsAt(size, style));
}

export function rowsAt(size: number, style: WidgetStyle): number {
  return Math.floor(innerHeight(style) / (size * LINE_HEIGHT));
}

export function layOutRows(lines: string[], size: number, typeface: Typeface, style: WidgetStyle): TextLayout {
  const pieces = lines.map((text, row) => ({
    text,
    x: startOf(typeface.width(text) * size, style),
    y: style.height - style.borderWidth - ((row + 1) * LINE_HEIGHT - DESCENT) * size,
  }));
  return { size, pieces };
}

/** Breaks at spaces, and inside a word only when it is wider than a whole line. */
export function wrap(paragraph: string, maxWidth: number, measure: (text: string) => number): string[] {
  const lines = [""];
  let used = 0;
  for (const word of paragraph.match(/ +|[^ ]+/g) ?? []) {
    const isSpace = word.startsWith(" ");
    for (const piece of isSpace || measure(word) <= maxWidth ? [word] : (word.match(/\P{M}\p{M}*|\p{M}+/gu) ?? [])) {
      if (!isSpace && used > 0 && used + measure(piece) > maxWidth) {
        lines.push("");
        used = 0;
      }
      lines[lines.length - 1] += piece;
      used += measure(piece);
    }
  }
  return lines.map((line) => line.trimEnd());
}

/** From the size that the field asks for down to the smallest readable one. */
function sizesFor(style: WidgetStyle): number[] {
  const sizes = [Math.min(style.fontSize || AUTO_SIZE, innerHeight(style) / (style.fontSize ? 1 : LINE_HEIGHT))];
  for (let size = sizes[0]; size > MIN_SIZE; sizes.push(size)) size = Math.max(MIN_SIZE, size * SHRINK_STEP);
  return sizes.filter((size) => size > 0);
}

export function innerWidth({ width, borderWidth }: WidgetStyle): number {
  return width - 2 * Math.max(PADDING, borderWidth);
}

function innerHeight({ height, borderWidth }: WidgetStyle): number {
  return height - 2 * borderWidth;
}

function startOf(textWidth: number, style: WidgetStyle): number {
  return (style.width - innerWidth(style)) / 2 + Math.max(0, innerWidth(style) - textWidth) * style.alignment;
}

function middleBaseline(size: number, { height }: WidgetStyle): number {
  return height / 2 - size * HALF_LETTER_HEIGHT;
}
