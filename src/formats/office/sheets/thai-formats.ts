import { tokenize } from "numfmt";

/** Excel's built-in formats in Thailand (ECMA-376, 18.8.30). */
export const THAI_FORMATS: Record<number, string> = {
  59: "t0",
  60: "t0.00",
  61: "t#,##0",
  62: "t#,##0.00",
  67: "t0%",
  68: "t0.00%",
  69: "t# ?/?",
  70: "t# ??/??",
  71: "ว/ด/ปปปป",
  72: "ว-ดดด-ปป",
  73: "ว-ดดด",
  74: "ดดด-ปป",
  75: "ช:นน",
  76: "ช:นน:ทท",
  77: "ว/ด/ปปปป ช:นน",
  78: "นน:ทท",
  79: "[ช]:นน:ทท",
  80: "นน:ทท.0",
  81: "d/m/bb",
};

const THAI_CODES: Record<string, string> = { ว: "d", ด: "m", ป: "b", ช: "h", น: "m", ท: "s" };
/** Codes stand between separators, and not in a word or in quotes. */
const THAI_CODE_RUNS = /"[^"]*"|\\.|\[\$[^\]]*\]|(?<![\u0e00-\u0e7f])([วดปชนท])\1*(?![\u0e00-\u0e7f])/g;
/** A locale's last four digits are its language. Two for the calendar, and then those for the digits, go before them. */
const LOCALE = /\[\$-(?:([\da-f]{5,8})|[a-z-]+,([\da-f]+))\]/i;
const BUDDHIST_CALENDAR = 0x07;
const THAI_DIGITS = 0x0d;

interface PlainFormat {
  /** Says the same in the codes that the formatting library knows. */
  pattern: string;
  hasThaiDigits: boolean;
}

/** Thai formats count years from the Buddha, and may have Thai codes and digits. */
export function withoutThaiCodes(original: string): PlainFormat {
  const translated = original.replace(THAI_CODE_RUNS, (run, code?: string) =>
    code ? THAI_CODES[code].repeat(run.length) : run,
  );
  if (translated !== original) return { pattern: `[$-41E]${translated.replace(LOCALE, "")}`, hasThaiDigits: true };
  if (/^t[#0]/.test(original)) return { pattern: original.replace(/(^|;)t/g, "$1"), hasThaiDigits: true };
  const [, code, options] = LOCALE.exec(original) ?? [];
  const settings = Number.parseInt(options ?? code?.slice(0, -4) ?? "0", 16);
  const hasThaiDigits = settings >> 8 === THAI_DIGITS;
  if ((settings & 0x1f) !== BUDDHIST_CALENDAR) return { pattern: original, hasThaiDigits };
  const codes = tokenize(original).map(({ type, raw }) => (type === "DATETIME" ? raw.replace(/y/gi, "b") : raw));
  return { pattern: codes.join(""), hasThaiDigits };
}

export function inThaiDigits(text: string): string {
  return text.replace(/\d/g, (digit) => "๐๑๒๓๔๕๖๗๘๙"[Number(digit)]);
}
