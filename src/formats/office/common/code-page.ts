import { legacyHookDecode, normalizeEncoding } from "@exodus/bytes/encoding.js";

const WESTERN = 1252;
const FIRST_ISO_8859 = 28590;

/** The Windows code pages whose encoding is not named after their number. */
const ENCODINGS: Record<number, string> = {
  866: "ibm866",
  932: "shift_jis",
  936: "gbk",
  949: "euc-kr",
  950: "big5",
  1200: "utf-16le",
  10000: "macintosh",
  10007: "x-mac-cyrillic",
  20866: "koi8-r",
  21866: "koi8-u",
  50220: "iso-2022-jp",
  51932: "euc-jp",
  51949: "euc-kr",
  54936: "gb18030",
  65001: "utf-8",
};

/** The upper halves of two DOS code pages that the web's encodings leave out. */
const DOS_PAGES: Record<number, string> = {
  437: "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0",
  850: "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u00ad±‗¾¶§÷¸°¨·¹³²■\u00a0",
};

export function codePageEncoding(codePage = WESTERN): string {
  const label = codePage > FIRST_ISO_8859 ? `iso-8859-${codePage - FIRST_ISO_8859}` : `windows-${codePage}`;
  return ENCODINGS[codePage] ?? normalizeEncoding(label) ?? `windows-${WESTERN}`;
}

export function decodeCodePage(bytes: Uint8Array, codePage = WESTERN): string {
  const upper = DOS_PAGES[codePage];
  if (upper) return Array.from(bytes, (byte) => upper[byte - 0x80] ?? String.fromCharCode(byte)).join("");
  return legacyHookDecode(bytes, codePageEncoding(codePage));
}
