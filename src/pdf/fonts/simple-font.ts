import { Dict, type Encoding, getEncoding, getMetrics, getStandardFontName } from "../pdfjs/core.ts";
import { asArray, asDict, asName, asNumber, asNumbers, unlessDamaged } from "../values.ts";
import { type FontDefinition, meaningful } from "./font.ts";
import { builtInEncoding, isEmbedded } from "./font-program.ts";
import { fontName, fontStyle } from "./font-style.ts";
import { textOfName } from "./glyph-names.ts";
import { readCMap } from "./read-cmap.ts";

const UNITS_PER_EM = 1000;
const NONSYMBOLIC = 1 << 5;
const USUAL_ADVANCE = 0.5;
const PLAUSIBLE_ADVANCES = { min: 0.2, max: 1.5 };

/** TeX's bitmap fonts name no glyph, and keep ligatures and dashes where ASCII has control codes. */
const TEX_CODES: Record<number, string> = {
  ...{ 11: "ff", 12: "fi", 13: "fl", 14: "ffi", 15: "ffl" },
  ...{ 16: "“", 17: "”", 21: "–", 22: "—", 27: "ff", 28: "fi", 29: "fl", 30: "ffi", 31: "ffl" },
};

/** A Type 1, TrueType or Type 3 font, whose codes are single bytes. */
export function defineSimpleFont(font: Dict): FontDefinition {
  const descriptor = asDict(font.get("FontDescriptor")) ?? Dict.empty;
  const name = fontName(font, descriptor);
  const isType3 = asName(font.get("Subtype")) === "Type3";
  const isDingbat = /Dingbats/i.test(name);
  const glyphName = glyphNamer(font, descriptor, name);
  const toUnicode = unlessDamaged(() => readCMap(font.get("ToUnicode")));
  const widths = asArray(font.getArray("Widths"));
  const firstCode = asNumber(font.get("FirstChar")) ?? 0;
  const missingWidth = asNumber(descriptor.get("MissingWidth")) ?? 0;
  const unit = (isType3 && asNumbers(font.getArray("FontMatrix"), 6)?.[0]) || 1 / UNITS_PER_EM;
  const drawnWidths = widths.filter((width): width is number => typeof width === "number" && width > 0);

  return {
    style: fontStyle(
      name,
      descriptor,
      drawnWidths.every((width) => width === drawnWidths[0]),
    ),
    codeBytes: 1,
    cmap: undefined,
    isVertical: false,
    emScale: isType3 ? guessEm(drawnWidths, unit) : 1,
    textOf: (code) => meaningful(toUnicode?.textOf(code)) ?? textOfName(glyphName(code), isDingbat),
    nameOf: glyphName,
    guessText: (code) => (isType3 ? TEX_CODES[code] : undefined) ?? String.fromCharCode(code),
    advanceOf: (code) =>
      unit *
      ((widths.length > 0 ? asNumber(widths[code - firstCode]) : standardWidth(name, glyphName(code))) ?? missingWidth),
  };
}

function glyphNamer(font: Dict, descriptor: Dict, name: string): (code: number) => string {
  let differences: Encoding | undefined;
  let base: Encoding | undefined;
  return (code) => {
    differences ??= readDifferences(asDict(font.get("Encoding")));
    if (differences[code]) return differences[code];
    base ??= baseEncoding(font, descriptor, name);
    return base[code] ?? "";
  };
}

function readDifferences(encoding: Dict | undefined): Encoding {
  const names: (string | undefined)[] = new Array(256);
  let code = 0;
  for (const entry of asArray(encoding?.getArray("Differences"))) {
    if (typeof entry === "number") code = entry;
    else names[code++] = asName(entry);
  }
  return names;
}

function baseEncoding(font: Dict, descriptor: Dict, name: string): Encoding {
  if (!isEmbedded(descriptor)) {
    if (/^Symbol/i.test(name)) return getEncoding("SymbolSetEncoding") ?? [];
    if (/Dingbats/i.test(name)) return getEncoding("ZapfDingbatsEncoding") ?? [];
  }
  const entry = font.get("Encoding");
  const stated = getEncoding(asName(asDict(entry)?.get("BaseEncoding") ?? entry) ?? "");
  const isTrueType = asName(font.get("Subtype")) === "TrueType";
  const isNonsymbolic = ((asNumber(descriptor.get("Flags")) ?? 0) & NONSYMBOLIC) !== 0;
  const usual = getEncoding(isTrueType && !isNonsymbolic ? "WinAnsiEncoding" : "StandardEncoding");
  return stated ?? unlessDamaged(() => builtInEncoding(descriptor)) ?? usual ?? [];
}

function standardWidth(font: string, glyph: string): number | undefined {
  const metrics =
    getMetrics()[getStandardFontName(font) ?? ""] ??
    getMetrics()[/times|serif/i.test(font) ? "Times-Roman" : "Helvetica"];
  return typeof metrics === "function" ? (metrics()[glyph] ?? USUAL_ADVANCE * UNITS_PER_EM) : metrics;
}

/** A Type 3 font's units are arbitrary, so where its widths make no sense as ems, they give the scale instead. */
function guessEm(widths: number[], unit: number): number {
  const mean = Math.abs((unit * widths.reduce((sum, width) => sum + width, 0)) / widths.length);
  return mean < PLAUSIBLE_ADVANCES.min || mean > PLAUSIBLE_ADVANCES.max ? mean / USUAL_ADVANCE : 1;
}
