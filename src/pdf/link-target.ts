import type { Rect } from "../model/geometry.ts";
import { quadsOf } from "./annotations/marked-area.ts";
import { transformRect } from "./matrix.ts";
import type { PdfPage } from "./page.ts";
import type { Dict } from "./pdfjs/core.ts";
import { asDict, asName, asNumbers, asText } from "./values.ts";

/** Callers put these URLs in an href, so no scheme that runs code or opens local files is handed out. */
const SAFE_SCHEMES = new Set(["http:", "https:", "ftp:", "mailto:", "tel:"]);

export function urlOf(annotation: Dict, catalog: Dict): string | null {
  const action = asDict(annotation.get("A"));
  const bytes = asName(action?.get("S")) === "URI" ? action?.get("URI") : undefined;
  if (typeof bytes !== "string") return null;
  const written = bytes.startsWith("\xfe\xff") ? (asText(bytes) ?? "") : Buffer.from(bytes, "latin1").toString();
  const base = asText(asDict(catalog.get("URI"))?.get("Base"));
  const url = URL.parse(written.replace(/^www\./i, "http://$&"), base || undefined);
  return url && SAFE_SCHEMES.has(url.protocol) ? url.href : null;
}

/** Where an annotation lies on the page as displayed. One that wraps has an area for each line. */
export function areasOf(annotation: Dict, { transform }: PdfPage): Rect[] {
  const corners = asNumbers(annotation.getArray("Rect"), 4);
  return quadsOf(annotation, transform) ?? (corners ? [transformRect(corners, transform)] : []);
}
