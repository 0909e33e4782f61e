import { format, getFormatDateInfo, getFormatFromId } from "numfmt";
import { once } from "../../../model/once.ts";
import { inThaiDigits, THAI_FORMATS, withoutThaiCodes } from "./thai-formats.ts";

export const GENERAL = "General";

/** Excel turns long numbers into exponents, but a barcode or an account number needs all its digits. */
const MAX_EXACT_INTEGER = 1e15;
const MIN_PLAIN_FRACTION = 1e-4;
const GENERAL_WIDTH = 11;
const DAYS_FROM_1900_TO_1904 = 1462;
const INVALID = "\0";
const OPTIONS = { throws: false, invalid: INVALID };

export interface NumberFormat {
  pattern: string;
  /** A number as a spreadsheet shows it. */
  show(value: number): string;
}

export function builtInFormat(id: number): string {
  return THAI_FORMATS[id] ?? (getFormatFromId(id) || GENERAL);
}

export function numberFormat(pattern: string, countsFrom1904 = false): NumberFormat {
  const isGeneral = pattern === GENERAL || pattern === "@";
  const prepare = once(() => {
    const plain = withoutThaiCodes(pattern);
    return { ...plain, shift: countsFrom1904 && showsDate(plain.pattern) ? DAYS_FROM_1900_TO_1904 : 0 };
  });
  function show(value: number): string {
    const plainText = isGeneral ? String(value) : "";
    if (isGeneral && showsInFull(value, plainText)) return plainText;
    const plain = prepare();
    const text = format(plain.pattern, value + plain.shift, OPTIONS);
    if (text === INVALID) return format(GENERAL, value);
    return plain.hasThaiDigits ? inThaiDigits(text.trim()) : text.trim();
  }
  return { pattern, show };
}

function showsInFull(value: number, text: string): boolean {
  const size = Math.abs(value);
  return Number.isInteger(size)
    ? size < MAX_EXACT_INTEGER
    : size >= MIN_PLAIN_FRACTION && text.length - Number(value < 0) <= GENERAL_WIDTH;
}

function showsDate(pattern: string): boolean {
  const { year, month, day } = getFormatDateInfo(pattern);
  return year || month || day;
}
