import type { Dict } from "../../pdfjs/core.ts";
import { compositeFont, hex } from "../composite-font.ts";
import { assign, indirect, NewStream, name, newDict } from "../objects.ts";
import { glyphlessProgram, toBytes } from "./glyphless-program.ts";
import { GLYPH, LAYER_FONT_NAME } from "./metrics.ts";

/** Has every character of every script, all with the same blank glyph. */
export class GlyphlessFont {
  readonly dict: Dict = indirect(newDict({}));
  readonly #codes = new Map<string, number>();

  /** As an operand. */
  encode(characters: string[]): string {
    return hex(
      characters.map((character) => {
        const code = this.#codes.get(character) ?? this.#codes.size + 1;
        this.#codes.set(character, code);
        return code;
      }),
    );
  }

  /** Call it once, after the last `encode`. */
  embed(): void {
    const { width, ascent, descent } = GLYPH;
    const program = glyphlessProgram();
    const glyphIds = toBytes([0, ...Array.from(this.#codes, () => 1)]);
    const descendant = { Subtype: name("CIDFontType2"), CIDToGIDMap: new NewStream(glyphIds), DW: width };
    const descriptor = {
      FontBBox: [0, descent, width, ascent],
      ItalicAngle: 0,
      Ascent: ascent,
      Descent: descent,
      CapHeight: ascent,
      FontFile2: new NewStream(program, { Length1: program.length }),
    };
    const texts = new Map(Array.from(this.#codes, ([character, code]) => [code, character]));
    assign(this.dict, compositeFont(LAYER_FONT_NAME, descendant, descriptor, texts));
  }
}
