import { createGlyph, type Glyph, MATH, PLAIN, UNMAPPED } from "../../layout/words/glyph.ts";
import type { FontStyle } from "../../model/page-content.ts";
import type { CMap } from "./cmap.ts";
import { depthOf, isMathematical, mathText } from "./math-fonts.ts";
import { symbolText } from "./symbol-text.ts";

/** What a kind of font dictionary says about its codes. */
export interface FontDefinition {
  style: FontStyle;
  /** 0 when codes differ in length, and `cmap` tells. */
  codeBytes: 0 | 1 | 2;
  cmap: CMap | undefined;
  isVertical: boolean;
  /** The em as a multiple of the font size, which only a Type 3 font can make other than 1. */
  emScale: number;
  /** Undefined where the font does not say. */
  textOf(code: number): string | undefined;
  /** Empty where glyphs have no names. */
  nameOf(code: number): string;
  guessText(code: number): string;
  advanceOf(code: number): number;
}

const TABLE_SIZE = 256;
const UNKNOWN_CHARACTER = "\ufffd";

/** Works out each code when it is first drawn, so a font's program is read only if a code's meaning lies there. */
export class Font {
  readonly definition: FontDefinition;
  readonly #lowCodes: (Glyph | undefined)[] = new Array(TABLE_SIZE).fill(undefined);
  readonly #highCodes = new Map<number, Glyph>();

  constructor(definition: FontDefinition) {
    this.definition = definition;
  }

  glyphOf(code: number): Glyph {
    return (code < TABLE_SIZE ? this.#lowCodes[code] : this.#highCodes.get(code)) ?? this.#define(code);
  }

  #define(code: number): Glyph {
    const { textOf, nameOf, guessText, advanceOf, style } = this.definition;
    const known = style.math && style.math !== "shared" ? mathText(nameOf(code), textOf(code)) : textOf(code);
    const text = known ?? meaningful(guessText(code)) ?? UNKNOWN_CHARACTER;
    const glyph = createGlyph(symbolText(text, style.name ?? "", advanceOf(code)), advanceOf(code));
    if (known === undefined && glyph.kind === PLAIN) glyph.kind = UNMAPPED;
    else if (glyph.kind === PLAIN && isMathematical(glyph.text, style.math)) glyph.kind = MATH;
    if (style.math === "extension") glyph.depth = depthOf(nameOf(code), glyph.text);
    if (code < TABLE_SIZE) this.#lowCodes[code] = glyph;
    else this.#highCodes.set(code, glyph);
    return glyph;
  }
}

/** Control characters in a ToUnicode map are placeholders, except those that are white space. */
export function meaningful(text: string | undefined): string | undefined {
  return text === undefined || /^(?![\t\n\r])[\p{Cc}\ufffd\uffff]$/u.test(text) ? undefined : text;
}
