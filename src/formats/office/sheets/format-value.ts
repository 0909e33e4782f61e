import { format, getFormatDateInfo } from "numfmt";

export const GENERAL = "General";

/** Excel turns long numbers into exponents, but a barcode or an account number needs all its digits. */
const MAX_EXACT_INTEGER = 1e15;
const MIN_PLAIN_FRACTION = 1e-4;
const GENERAL_WIDTH = 11;
const DAYS_FROM_1900_TO_1904 = 1462;
const INVALID = "\0";
const OPTIONS = { throws: false, invalid: INVALID };

/** A number as a spreadsheet shows it under a number format. */
export function formatValue(value: number, pattern: string, countsFrom1904 = false): string {
  const isGeneral = pattern === GENERAL || pattern === "@";
  if (isGeneral && showsInFull(value)) return String(value);
  const shift = countsFrom1904 && showsDate(pattern) ? DAYS_FROM_1900_TO_1904 : 0;
  const text = format(pattern, value + shift, OPTIONS);
  return text === INVALID ? format(GENERAL, value) : text.trim();
}

function showsInFull(value: number): boolean {
  const size = Math.abs(value);
  return Number.isInteger(size)
    ? size < MAX_EXACT_INTEGER
    : size >= MIN_PLAIN_FRACTION && String(size).length <= GENERAL_WIDTH;
}

function showsDate(pattern: string): boolean {
  const { year, month, day } = getFormatDateInfo(pattern);
  return year || month || day;
}
