import { Dict, getGlyphMapForStandardFonts } from "../pdfjs/core.ts";
import { asArray, asDict, asList, asName, asNumber, asNumbers, asStream, asText, unlessDamaged } from "../values.ts";
import { type FontDefinition, meaningful } from "./font.ts";
import { fontName, fontStyle } from "./font-style.ts";
import { isIdentity, predefinedCMap, readCMap } from "./read-cmap.ts";
import { trueTypeCharacters } from "./true-type-characters.ts";

const UNITS_PER_EM = 1000;
const UNICODE_CMAP = /^Uni.*-(?:UCS2|UTF16)-/;
/** These number their glyphs alike, which tells what a subset means when its `cmap` table has been left out. */
const STANDARD_ORDER_FAMILIES = /^(?:Arial|Helvetica|Times|Courier|Verdana|Tahoma|Segoe ?UI|Trebuchet|Georgia)/i;

/** A Type 0 font, whose CMap turns codes of one to four bytes into CIDs. */
export function defineCompositeFont(font: Dict): FontDefinition {
  const descendant = asDict(asList(font.getArray("DescendantFonts"))[0]) ?? Dict.empty;
  const descriptor = asDict(descendant.get("FontDescriptor")) ?? Dict.empty;
  const encoding = font.get("Encoding");
  const encodingName = asName(encoding);
  const cmap = unlessDamaged(() => readCMap(encoding));
  const toUnicode = unlessDamaged(() => readCMap(font.get("ToUnicode") ?? descendant.get("ToUnicode")));
  const isVertical = cmap?.vertical ?? false;
  const cidOf = (code: number): number => (cmap ? (cmap.cidOf(code) ?? 0) : code);
  const widthOf = isVertical ? verticalAdvances(descendant) : horizontalAdvances(descendant);
  let textOfCid: ((cid: number) => string | undefined) | undefined;

  function inferText(code: number): string | undefined {
    if (code <= 0xffff && UNICODE_CMAP.test(encodingName ?? "")) return String.fromCharCode(code);
    textOfCid ??= cidReader(descendant, descriptor);
    return textOfCid(cidOf(code));
  }

  return {
    style: fontStyle(fontName(descendant.has("BaseFont") ? descendant : font, descriptor), descriptor, false),
    codeBytes: !cmap || isIdentity(encodingName) ? 2 : 0,
    cmap,
    isVertical,
    emScale: 1,
    textOf: (code) => meaningful(toUnicode?.textOf(code)) ?? meaningful(inferText(code)),
    nameOf: () => "",
    guessText: (code) => String.fromCharCode(code),
    advanceOf: (code) => widthOf(cidOf(code)) / UNITS_PER_EM,
  };
}

/** Without ToUnicode, a CID has its meaning from a public collection, or from the font's own program. */
function cidReader(descendant: Dict, descriptor: Dict): (cid: number) => string | undefined {
  const ordering = asText(asDict(descendant.get("CIDSystemInfo"))?.get("Ordering"));
  const collection = predefinedCMap(`Adobe-${ordering}-UCS2`);
  if (collection) return (cid) => collection.textOf(cid);
  const inProgram = unlessDamaged(() => trueTypeCharacters(descendant, descriptor));
  const isInStandardOrder =
    !asStream(descendant.get("CIDToGIDMap")) && STANDARD_ORDER_FAMILIES.test(fontName(descendant, descriptor));
  return (cid) => {
    const codePoint = inProgram?.(cid) ?? (isInStandardOrder ? getGlyphMapForStandardFonts()[cid] : undefined);
    return codePoint === undefined ? undefined : String.fromCodePoint(codePoint);
  };
}

function horizontalAdvances(descendant: Dict): (cid: number) => number {
  const widthOf = metricsReader(descendant, "W", 1);
  const usual = asNumber(descendant.get("DW")) ?? UNITS_PER_EM;
  return (cid) => widthOf(cid) ?? usual;
}

function verticalAdvances(descendant: Dict): (cid: number) => number {
  const heightOf = metricsReader(descendant, "W2", 3);
  const usual = asNumbers(descendant.getArray("DW2"), 2)?.[1] ?? -UNITS_PER_EM;
  return (cid) => -(heightOf(cid) ?? usual);
}

/** Entries are `first [metrics…]` or `first last metrics`, with `stride` numbers to a CID and its advance first. */
function metricsReader(descendant: Dict, key: string, stride: number): (cid: number) => number | undefined {
  const entries = asArray(descendant.getArray(key));
  const spans: { first: number; last: number; metrics: unknown }[] = [];
  for (let index = 0; index + 1 < entries.length; ) {
    const first = Number(entries[index]);
    const next = entries[index + 1];
    if (Array.isArray(next)) spans.push({ first, last: first + next.length / stride - 1, metrics: next });
    else spans.push({ first, last: Number(next), metrics: entries[index + 2] });
    index += Array.isArray(next) ? 2 : 2 + stride;
  }
  return (cid) => {
    const span = spans.findLast(({ first, last }) => cid >= first && cid <= last);
    const advance = span && Array.isArray(span.metrics) ? span.metrics[(cid - span.first) * stride] : span?.metrics;
    return asNumber(descendant.xref?.fetchIfRef(advance));
  };
}
