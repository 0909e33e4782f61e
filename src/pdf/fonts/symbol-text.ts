import { getEncoding } from "../pdfjs/core.ts";
import { textOfName } from "./glyph-names.ts";

/** Windows puts the codes of a symbol font on this page of the private use area. */
const SYMBOL_PAGE = 0xf0;

/** Those that word processors offer as bullets and check boxes. */
const WINGDINGS: Record<number, string> = {
  ...{ 108: "●", 110: "■", 111: "□", 113: "❑", 117: "◆", 118: "❖", 159: "•", 167: "▪", 168: "◻" },
  ...{ 216: "➢", 224: "→", 251: "✗", 252: "✓", 253: "☒", 254: "☑" },
};

/** Turns a private-use character of Symbol or Wingdings, which no other font can show, into what it looks like. */
export function symbolText(text: string, font: string): string {
  if (text.length !== 1 || text.charCodeAt(0) >> 8 !== SYMBOL_PAGE) return text;
  const code = text.charCodeAt(0) & 0xff;
  if (/^Symbol/i.test(font)) return textOfName(getEncoding("SymbolSetEncoding")?.[code] ?? "", false) ?? text;
  if (!/^Wingdings(?![ -]?[23])/i.test(font)) return text;
  return code === 0x20 ? " " : (WINGDINGS[code] ?? text);
}
