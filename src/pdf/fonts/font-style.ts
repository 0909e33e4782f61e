import type { FontStyle } from "../../model/page-content.ts";
import type { Dict } from "../pdfjs/core.ts";
import { asName, asNumber, asText } from "../values.ts";
import { mathFaceOf } from "./math-fonts.ts";

const FIXED_PITCH = 1;
const ITALIC = 1 << 6;
const FORCE_BOLD = 1 << 18;
const MIN_BOLD_WEIGHT = 600;
const MIN_ITALIC_ANGLE = 4;

const SUBSET_TAG = /^[A-Z]{6}\+/;
// The short forms are those of TeX's, URW's and Linotype's families.
const BOLD_NAME =
  /bold|black|heavy|demi(?!light)|-medi(?:ital)?$|^(?:cm|sf|ec)(?:ss)?(?:bx|b\d|mib|sx)|[-.](?:bd|blk|hv)/i;
const BOLD_SUFFIX = /(?:[a-z]T|[-.,])BI?$/;
const ITALIC_NAME = /ital|obli|slant|kursiv|^(?:cm|sf|ec)(?:bx)?(?:ti|mi|sl|bi)/i;
const ITALIC_SUFFIX = /(?:[a-z-]It|(?:[a-z]T|[-.,])B?I)$/;
const MONOSPACE_NAME =
  /courier|mono(?!type)|consol|menlo|monaco|typewriter|nimbusmon|code(?:pro)?\b|^(?:cm|sf|ec|tx)i?tt/i;

export function fontName(font: Dict, descriptor: Dict): string {
  const entry = font.get("BaseFont") ?? descriptor.get("FontName");
  return (asName(entry) ?? asText(entry) ?? "").replace(SUBSET_TAG, "");
}

export function fontStyle(name: string, descriptor: Dict, hasEvenWidths: boolean): FontStyle {
  const flags = asNumber(descriptor.get("Flags")) ?? 0;
  const weight = asNumber(descriptor.get("FontWeight")) ?? 0;
  const angle = asNumber(descriptor.get("ItalicAngle")) ?? 0;
  return {
    // Names outside ASCII are mostly UTF-8.
    name: (/[\x80-\xff]/.test(name) ? Buffer.from(name, "latin1").toString() : name) || null,
    bold: BOLD_NAME.test(name) || BOLD_SUFFIX.test(name) || weight >= MIN_BOLD_WEIGHT || (flags & FORCE_BOLD) !== 0,
    italic:
      ITALIC_NAME.test(name) ||
      ITALIC_SUFFIX.test(name) ||
      Math.abs(angle) >= MIN_ITALIC_ANGLE ||
      (flags & ITALIC) !== 0,
    monospace: MONOSPACE_NAME.test(name) || (hasEvenWidths && (flags & FIXED_PITCH) !== 0),
    math: mathFaceOf(name),
  };
}
