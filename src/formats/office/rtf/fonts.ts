import { decodeCodePage } from "../common/code-page.ts";
import { symbolCharacter } from "../common/symbol-font.ts";
import { CODE_PAGES, SYMBOL_CHARSET } from "./vocabulary.ts";

const NOT_ASCII = /[\x80-\xff]/;
const PICTURE_FONT = /^(?:symbol|wingdings|webdings)/i;

/** The font table, which decides what the bytes of the text mean. */
export class Fonts {
  codePage: number | undefined;
  defaultFont = 0;
  private readonly fonts = new Map<number, { name: string; charset: number }>();

  entry(number: number): { name: string; charset: number } {
    const font = this.fonts.get(number) ?? { name: "", charset: 0 };
    this.fonts.set(number, font);
    return font;
  }

  decode(bytes: string, number = this.defaultFont): string {
    const { name, charset } = this.entry(number);
    if (charset === SYMBOL_CHARSET && PICTURE_FONT.test(name)) {
      return Array.from(bytes, (byte) => (byte < " " ? byte : symbolCharacter(name, byte.charCodeAt(0)))).join("");
    }
    if (!NOT_ASCII.test(bytes)) return bytes;
    return decodeCodePage(Buffer.from(bytes, "latin1"), CODE_PAGES[charset] ?? this.codePage);
  }
}
