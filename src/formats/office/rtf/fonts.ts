import { decodeCodePage } from "../common/code-page.ts";
import { isSymbolFont, symbolText } from "../common/symbol-font.ts";
import { CHARACTER_SETS, CODE_PAGES, SYMBOL_CHARSET } from "./vocabulary.ts";

const NOT_ASCII = /[\x80-\xff]/;
const UTF_8 = 65001;
const SYMBOL_PAGE = 0xf0;

interface Font {
  name: string;
  charset?: number;
  codePage?: number;
}

/** The font table, which decides what the bytes of the text mean. */
export class Fonts {
  private codePage: number | undefined;
  private defaultFont = 0;
  private readonly fonts = new Map<number, Font>();

  entry(number: number): Font {
    const font = this.fonts.get(number) ?? { name: "" };
    this.fonts.set(number, font);
    return font;
  }

  /** Applies a control word if it describes a font or the document's encoding. */
  describe(word: string, value: number, font = 0): void {
    if (word === "fcharset") this.entry(font).charset = value;
    else if (word === "cpg") this.entry(font).codePage = value;
    else if (word === "ansicpg") this.codePage = value;
    else if (word === "deff") this.defaultFont = value;
    else this.codePage = CHARACTER_SETS.get(word) ?? this.codePage;
  }

  decode(bytes: string, number = this.defaultFont): string {
    const font = this.entry(number);
    if (font.charset === SYMBOL_CHARSET && isSymbolFont(familyOf(font))) return symbolText(familyOf(font), bytes);
    if (!NOT_ASCII.test(bytes)) return bytes;
    const ofFont = this.codePage === UTF_8 ? undefined : (font.codePage ?? CODE_PAGES[font.charset ?? -1]);
    return decodeCodePage(Buffer.from(bytes, "latin1"), ofFont ?? this.codePage);
  }

  unicode(code: number, number = this.defaultFont): string {
    const character = String.fromCharCode(code);
    return character.charCodeAt(0) >> 8 === SYMBOL_PAGE
      ? symbolText(familyOf(this.entry(number)), character)
      : character;
  }
}

function familyOf({ name }: Font): string {
  return name.split(";")[0].trim();
}
