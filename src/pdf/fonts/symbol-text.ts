import { getEncoding } from "../pdfjs/core.ts";
import { textOfName } from "./glyph-names.ts";

/** Windows puts the codes of a symbol font on this page of the private use area. */
const SYMBOL_PAGE = 0xf0;

/** Those that word processors offer as bullets and check boxes. */
const WINGDINGS: Record<number, string> = {
  ...{ 32: " ", 108: "●", 110: "■", 111: "☐", 112: "□", 113: "❑", 114: "❒", 117: "◆", 118: "❖", 120: "☒" },
  ...{ 159: "•", 167: "▪", 168: "☐", 216: "➢", 224: "→", 251: "✗", 252: "✓", 253: "☒", 254: "☑" },
};
const WINGDINGS_2: Record<number, string> = { 32: " ", 79: "✗", 80: "✓", 81: "☒", 82: "☑", 83: "☒", 84: "☒", 163: "☐" };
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
export function symbolText(text: string, font: string): string {
  const page = text.charCodeAt(0) >> 8;
  if (text.length !== 1 || (page !== SYMBOL_PAGE && page !== 0)) return BOXES.get(text) ?? text;
  const code = text.charCodeAt(0) & 0xff;
  if (/^Wingdings/i.test(font)) {
    const table = /^Wingdings[ -]?2/i.test(font) ? WINGDINGS_2 : WINGDINGS;
    return /^Wingdings[ -]?3/i.test(font) ? text : (table[code] ?? text);
  }
  if (page === 0 || !/^Symbol/i.test(font)) return text;
  return textOfName(getEncoding("SymbolSetEncoding")?.[code] ?? "", false) ?? text;
}
