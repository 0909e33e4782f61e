import { getDingbatsGlyphsUnicode, getGlyphsUnicode } from "../pdfjs/core.ts";

/** TeX's fonts name the larger cuts of a sign `parenleftbig` or `summationdisplay`. */
const SIZE_SUFFIX = /(?:[bB]igg?|display|text|wide(?:r|st)?)$/;
const MAX_CODE_POINT = 0x10ffff;

/** Follows the Adobe Glyph List's rules: `a.sc` is "a", `f_i` is "fi", and `uni20AC` is "€". */
export function textOfName(name: string, isDingbat: boolean): string | undefined {
  const listed = (isDingbat ? getDingbatsGlyphsUnicode() : getGlyphsUnicode())[name];
  if (listed) return String.fromCharCode(listed);
  const parts = name.split(".")[0].split("_").map(textOfComponent);
  return parts.includes(undefined) ? undefined : parts.join("");
}

function textOfComponent(name: string): string | undefined {
  const listed = getGlyphsUnicode()[name] ?? getGlyphsUnicode()[name.replace(SIZE_SUFFIX, "")];
  if (listed) return String.fromCharCode(listed);
  if (/^uni(?:[\da-fA-F]{4})+$/.test(name)) return Buffer.from(name.slice(3), "hex").swap16().toString("utf16le");
  // Besides `u1D400`, subsetters write a character's number as `G41`, `g0041` or `C65`.
  const hex = /^(?:u([\dA-F]{4,6})|G([\da-fA-F]{2})|g([\da-fA-F]{4}))$/.exec(name);
  const code = hex ? Number.parseInt(hex[1] ?? hex[2] ?? hex[3], 16) : Number(/^[Cc](\d{2,3})$/.exec(name)?.[1]);
  return code > 0 && code <= MAX_CODE_POINT ? String.fromCodePoint(code) : undefined;
}
