import { dingbatOf } from "../../model/dingbats.ts";
import { getEncoding } from "../pdfjs/core.ts";
import { textOfName } from "./glyph-names.ts";

/** Windows puts the codes of a symbol font on this page of the private use area. */
const SYMBOL_PAGE = 0xf0;

/** Wingdings' bullets, which layout tells apart by their shapes. Its hollow squares are boxes only beside a ticked one. */
const BULLETS: Record<number, string> = {
  ...{ 108: "●", 110: "■", 112: "□", 113: "❑", 114: "❒" },
  ...{ 117: "◆", 118: "❖", 159: "•", 167: "▪", 216: "➢" },
};
/** LibreOffice draws both Wingdings and Symbol in OpenSymbol. Documents have little use for these codes of Symbol. */
const OPEN_SYMBOL_BOXES = new Set([111, 168, 253, 254]);
/** Other codes stand for several glyphs, such as Symbol's ξ and a crossed box. Their widths in ems tell them apart. */
const OPEN_SYMBOL_SIGNS: Record<number, [text: string, advance: number]> = {
  ...{ 82: ["☑", 0.925], 84: ["☒", 0.919], 113: ["❑", 0.9], 114: ["❒", 0.878] },
  ...{ 120: ["☒", 0.605], 163: ["☐", 0.89], 251: ["✗", 0.683], 252: ["✓", 0.828] },
};
const MAX_ADVANCE_ERROR = 0.01;
/** The characters that Unicode added for those fonts' boxes, which few other fonts have. */
const BOXES = new Map([
  ["🗹", "☑"],
  ["🗷", "☒"],
  ["🗵", "☒"],
  ["⮽", "☒"],
  ["🞎", "☐"],
  ["🞏", "☐"],
]);

/** Turns a character of Symbol or Wingdings that no other font can show, or shows as a letter, into what it looks like. */
export function symbolText(text: string, font: string, advance: number): string {
  const page = text.charCodeAt(0) >> 8;
  if (text.length !== 1 || (page !== SYMBOL_PAGE && page !== 0)) return BOXES.get(text) ?? text;
  const code = text.charCodeAt(0) & 0xff;
  if (/^W(?:ing|eb)dings/i.test(font)) {
    const bullet = /^Wingdings(?![ -]?[23])/i.test(font) ? BULLETS[code] : undefined;
    return code === 0x20 ? " " : (bullet ?? dingbatOf(font, code) ?? text);
  }
  if (page !== 0 && font.startsWith("OpenSymbol")) {
    const sign = OPEN_SYMBOL_SIGNS[code];
    if (sign && Math.abs(advance - sign[1]) < MAX_ADVANCE_ERROR) return sign[0];
    return OPEN_SYMBOL_BOXES.has(code) ? (dingbatOf("Wingdings", code) ?? text) : text;
  }
  if (page === 0 || !/^Symbol/i.test(font)) return text;
  return textOfName(getEncoding("SymbolSetEncoding")?.[code] ?? "", false) ?? text;
}
