import { QuireError } from "../../../model/problem.ts";
import { nearestStandardFont, StandardTypeface } from "./standard-typeface.ts";
import type { Typeface } from "./typeface.ts";
import { UnicodeTypeface } from "./unicode-typeface.ts";

/** The fonts of one edit. */
export class FormFonts {
  readonly #extraFiles: string[];
  readonly #mustEmbed: boolean;
  readonly #standard = new Map<string, StandardTypeface>();
  #unicode?: UnicodeTypeface;
  #isAllAscii = true;

  /** PDF/A allows no font that is not embedded. */
  constructor(extraFiles: string[], { mustEmbed = false } = {}) {
    this.#mustEmbed = mustEmbed;
    this.#extraFiles = extraFiles;
  }

  /** True while the form's own fonts, whatever their encoding, could have drawn the values too. */
  get isAllAscii(): boolean {
    return this.#isAllAscii;
  }

  /** The form's own fonts are never used: most are subsets, or lack the letters that their encoding promises. */
  typefaceFor(text: string, wantedFont: string, fieldName: string): Typeface {
    this.#isAllAscii &&= /^\p{ASCII}*$/u.test(text);
    const font = nearestStandardFont(wantedFont);
    const standard = this.#standard.get(font) ?? new StandardTypeface(font);
    this.#standard.set(font, standard);
    if (!this.#mustEmbed && standard.covers(text)) return standard;

    this.#unicode ??= new UnicodeTypeface(this.#extraFiles);
    const missing = this.#unicode.firstMissing(text);
    if (missing === undefined) return this.#unicode;
    const codePoint = missing.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0");
    throw new QuireError(
      "BAD_INPUT",
      `The value of field "${fieldName}" cannot be drawn: no font has ${JSON.stringify(missing)} (U+${codePoint}). Add one with --form-font.`,
    );
  }

  /** Call it once, after the last value is drawn. */
  embed(): void {
    this.#unicode?.embed();
  }
}
