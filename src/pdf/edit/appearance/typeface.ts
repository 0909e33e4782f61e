import type { Dict } from "../../pdfjs/core.ts";

export interface Typeface {
  /** At a size of one point. */
  width(text: string): number;
  /** The instructions that show one line. Adds the fonts that they name to `fonts`. */
  show(text: string, size: number, fonts: Dict): string;
}

/** PDF gives glyph widths in thousandths of the font size. */
export const GLYPH_UNITS = 1000;
