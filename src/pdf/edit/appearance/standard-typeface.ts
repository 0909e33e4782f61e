import { StandardFontEmbedder, StandardFonts } from "pdf-lib";
import type { Dict } from "../../pdfjs/core.ts";
import { indirect, name, newDict, op } from "../objects.ts";
import { GLYPH_UNITS, type Typeface } from "./typeface.ts";

const { Courier, CourierBold, Helvetica, HelveticaBold, TimesRoman, TimesRomanBold } = StandardFonts;

/** The standard font that looks most like the one a field asks for. */
export function nearestStandardFont(fontName: string): StandardFonts {
  const isBold = /bold|Bo$/i.test(fontName);
  if (/cour|mono|^CoBo/i.test(fontName)) return isBold ? CourierBold : Courier;
  if (/times|^Ti(Ro|Bo)/i.test(fontName)) return isBold ? TimesRomanBold : TimesRoman;
  return isBold ? HelveticaBold : Helvetica;
}

/** A font that every viewer has, so nothing is embedded. It covers Western European text only. */
export class StandardTypeface implements Typeface {
  readonly #metrics: StandardFontEmbedder;
  readonly #dict: Dict;

  constructor(font: StandardFonts) {
    this.#metrics = StandardFontEmbedder.for(font as string as Parameters<typeof StandardFontEmbedder.for>[0]);
    this.#dict = indirect(
      newDict({ Type: name("Font"), Subtype: name("Type1"), BaseFont: name(font), Encoding: name("WinAnsiEncoding") }),
    );
  }

  covers(text: string): boolean {
    const { encoding } = this.#metrics;
    return [...text].every((letter) => letter === "\n" || encoding.canEncodeUnicodeCodePoint(letter.charCodeAt(0)));
  }

  /** Letter by letter, because pdf-lib measures with kerning and PDF draws without. */
  width(text: string): number {
    let width = 0;
    for (const letter of text) width += this.#metrics.widthOfTextAtSize(letter, GLYPH_UNITS);
    return width / GLYPH_UNITS;
  }

  show(text: string, size: number, fonts: Dict): string {
    const { fontName } = this.#metrics;
    fonts.set(fontName, this.#dict);
    return `${op("Tf", `/${fontName}`, size)} ${op("Tj", this.#metrics.encodeText(text).toString())}`;
  }
}
