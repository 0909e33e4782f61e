import { createHash } from "node:crypto";
import type { Font, Glyph, GlyphRun, Subset } from "fontkit";
import type { Dict } from "../../pdfjs/core.ts";
import { compositeFont, hex } from "../composite-font.ts";
import { assign, indirect, NewStream, name, newDict, op } from "../objects.ts";
import { GLYPH_UNITS } from "./typeface.ts";

const NO_LIGATURES = { liga: false, clig: false };
const SUBSET_TAG_LENGTH = 6;

/** A font file, of which only the glyphs that were shown go into the PDF. */
export class EmbeddedFont {
  readonly #font: Font;
  readonly #key: string;
  readonly #subset: Subset;
  readonly #glyphs = new Map<number, Glyph>();
  readonly #dict = indirect(newDict({}));

  constructor(font: Font, key: string) {
    this.#font = font;
    this.#key = key;
    this.#subset = font.createSubset();
  }

  get isUsed(): boolean {
    return this.#glyphs.size > 0;
  }

  covers(text: string): boolean {
    return [...text].every((letter) => this.#font.hasGlyphForCodePoint(letter.codePointAt(0) ?? 0));
  }

  width(text: string, isRightToLeft: boolean): number {
    return this.#shape(text, isRightToLeft).advanceWidth / this.#font.unitsPerEm;
  }

  show(text: string, isRightToLeft: boolean, size: number, fonts: Dict): string {
    fonts.set(this.#key, this.#dict);
    const { glyphs, positions } = this.#shape(text, isRightToLeft);
    const shown = glyphs.map((glyph, index) => {
      const code = this.#subset.includeGlyph(glyph);
      this.#glyphs.set(code, glyph);
      const { xOffset, yOffset, xAdvance } = positions[index];
      const [before, after] = [-xOffset, glyph.advanceWidth + xOffset - xAdvance].map((gap) => this.#scale(gap));
      const instruction = op("TJ", "[", before, hex([code]), after, "]");
      return yOffset === 0 ? instruction : `${op("Ts", (yOffset * size) / this.#font.unitsPerEm)} ${instruction} 0 Ts`;
    });
    return [op("Tf", `/${this.#key}`, size), ...shown].join("\n");
  }

  /** Call it once, after the last `show`. */
  embed(): void {
    const program = this.#subset.encode();
    const isCff = this.#font.getGlyph(0).type === "CFF";
    const fontName = `${subsetTag(program)}+${this.#font.postscriptName?.replace(/[^\w-]/g, "") ?? this.#key}`;
    const { bbox, italicAngle, ascent, descent, capHeight } = this.#font;
    const descriptor = {
      FontBBox: [bbox.minX, bbox.minY, bbox.maxX, bbox.maxY].map((edge) => this.#scale(edge)),
      ItalicAngle: italicAngle,
      Ascent: this.#scale(ascent),
      Descent: this.#scale(descent),
      CapHeight: this.#scale(capHeight || ascent),
      FontFile2: isCff ? undefined : new NewStream(program, { Length1: program.length }),
      FontFile3: isCff ? new NewStream(program, { Subtype: name("CIDFontType0C") }) : undefined,
    };
    const glyphs = [...this.#glyphs];
    const descendant = {
      Subtype: name(isCff ? "CIDFontType0" : "CIDFontType2"),
      CIDToGIDMap: isCff ? undefined : name("Identity"),
      W: glyphs.flatMap(([code, glyph]) => [code, [this.#scale(glyph.advanceWidth)]]),
    };
    const texts = new Map(glyphs.map(([code, { codePoints }]) => [code, String.fromCodePoint(...codePoints)]));
    assign(this.#dict, compositeFont(fontName, descendant, descriptor, texts));
  }

  #shape(text: string, isRightToLeft: boolean): GlyphRun {
    return this.#font.layout(text, { ...NO_LIGATURES }, null, null, isRightToLeft ? "rtl" : "ltr");
  }

  #scale(fontUnits: number): number {
    return Math.round((fontUnits * GLYPH_UNITS) / this.#font.unitsPerEm);
  }
}

/** Six capitals that differ between subsets, so that viewers do not take one for another. */
function subsetTag(program: Uint8Array): string {
  const digest = createHash("sha256").update(program).digest().subarray(0, SUBSET_TAG_LENGTH);
  return [...digest].map((byte) => (10 + (byte % 26)).toString(36).toUpperCase()).join("");
}
