import { dingbatOf } from "../../../model/dingbats.ts";

const FIRST_LOW = 0x20;
const FIRST_HIGH = 0xa1;
const LOW = " !∀#∃%&∋()∗+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_‾αβχδεφγηιϕκλμνοπθρστυϖωξψζ{|}∼";
const HIGH = "ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…⏐⎯↵ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓◊〈®©™∑";
const SYMBOL_FONT = /^(?:symbol(?: ?mt)?$|w(?:ing|eb)dings)/i;
/** Windows files a symbol font's codes from U+F000 too. */
const SYMBOL_CODES = /[!-\xff\uf020-\uf0ff]/g;

export function isSymbolFont(font: string | undefined): font is string {
  return font !== undefined && SYMBOL_FONT.test(font);
}

/** A character of the Symbol font or a dingbat font, whose codes are not Unicode. Other pictures become bullets. */
export function symbolCharacter(font: string, code: number): string {
  const byte = code & 0xff;
  if (!isSymbolFont(font))
    return code >> 8 === 0xf0 ? (dingbatOf("Wingdings", byte) ?? "•") : String.fromCharCode(code);
  if (/^symbol/i.test(font)) return (byte < FIRST_HIGH ? LOW[byte - FIRST_LOW] : HIGH[byte - FIRST_HIGH]) ?? "";
  return byte === FIRST_LOW ? " " : (dingbatOf(font, byte) ?? "•");
}

/** What text looks like in its font. */
export function symbolText(font: string | undefined, text: string): string {
  return isSymbolFont(font) ? text.replace(SYMBOL_CODES, (sign) => symbolCharacter(font, sign.charCodeAt(0))) : text;
}
