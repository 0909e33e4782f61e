import { formatNumber } from "../model/number-style.ts";
import type { PdfDocument } from "./document.ts";
import type { Dict } from "./pdfjs/core.ts";
import { treeEntries } from "./tree-entries.ts";
import { asDict, asName, asNumber, asText } from "./values.ts";

/** A prefix is repeated for every page. */
const MAX_PREFIX_LENGTH = 256;
const STYLES = new Map(Object.entries({ r: "lowerRoman", R: "upperRoman", a: "lowerLetter", A: "upperLetter" }));

/** Each page's label as printed, such as "iv" or "A-3". Null when the file has none. */
export function readPageLabels({ catalog, xref, pageTree }: PdfDocument): string[] | null {
  const ranges = treeEntries(catalog.get("PageLabels"), "Nums");
  if (ranges.size === 0) return null;
  let labelAt = (index: number): string => String(index + 1);
  return Array.from({ length: pageTree.count }, (_, index) => {
    const range = asDict(xref.fetchIfRef(ranges.get(index)));
    if (range) labelAt = labeller(range, index);
    return labelAt(index);
  });
}

function labeller(range: Dict, firstIndex: number): (index: number) => string {
  const prefix = (asText(range.get("P")) ?? "").slice(0, MAX_PREFIX_LENGTH).replaceAll("\0", "");
  const style = asName(range.get("S"));
  const stated = asNumber(range.get("St")) ?? 1;
  const start = Number.isSafeInteger(stated) && stated >= 0 ? stated : 1;
  return (index) => prefix + (style ? formatNumber(start + index - firstIndex, STYLES.get(style) ?? "decimal") : "");
}
