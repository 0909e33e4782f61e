import { joinWords } from "../layout/words/join-words.ts";
import type { Rect } from "../model/geometry.ts";
import type { Link } from "../model/navigation.ts";
import type { Word } from "../model/page-content.ts";
import { extractContent } from "./content/extract-content.ts";
import { targetPageOf } from "./destinations.ts";
import type { PdfDocument } from "./document.ts";
import { type Matrix, transformRect } from "./matrix.ts";
import { annotationsOf } from "./page.ts";
import type { Dict } from "./pdfjs/core.ts";
import { asArray, asDict, asName, asNumbers, asText } from "./values.ts";

/** Callers put these URLs in an href, so no scheme that runs code or opens local files is handed out. */
const SAFE_SCHEMES = new Set(["http:", "https:", "ftp:", "mailto:", "tel:"]);
const NUMBERS_PER_QUAD = 8;
const MIN_COVERED_SHARE = 0.5;

export function readLinks(document: PdfDocument, pageNumber: number): Link[] {
  const page = document.page(pageNumber);
  let words: Word[] | undefined;
  return annotationsOf(page).flatMap((annotation) => {
    const corners = asNumbers(annotation.getArray("Rect"), 4);
    if (!corners || asName(annotation.get("Subtype")) !== "Link") return [];
    const url = urlOf(annotation, document.catalog);
    const targetPage = targetPageOf(document, annotation);
    if (url === null && targetPage === null) return [];
    const rect = transformRect(corners, page.transform);
    const areas = quadsOf(annotation, page.transform) ?? [rect];
    words ??= extractContent(document, pageNumber).words;
    const text = joinWords(words.filter((word) => areas.some((area) => covers(area, word))));
    return [{ url, targetPage, text: text || null, box: { pageNumber, ...rect } }];
  });
}

function urlOf(annotation: Dict, catalog: Dict): string | null {
  const action = asDict(annotation.get("A"));
  const bytes = asName(action?.get("S")) === "URI" ? action?.get("URI") : undefined;
  if (typeof bytes !== "string") return null;
  const written = bytes.startsWith("\xfe\xff") ? (asText(bytes) ?? "") : Buffer.from(bytes, "latin1").toString();
  const base = asText(asDict(catalog.get("URI"))?.get("Base"));
  const url = URL.parse(written.replace(/^www\./i, "http://$&"), base || undefined);
  return url && SAFE_SCHEMES.has(url.protocol) ? url.href : null;
}

/** A link that wraps has an area for each line. */
function quadsOf(annotation: Dict, transform: Matrix): Rect[] | undefined {
  const entry = asArray(annotation.getArray("QuadPoints"));
  const points = asNumbers(entry, entry.length);
  if (!points || points.length < NUMBERS_PER_QUAD) return undefined;
  return Array.from({ length: Math.floor(points.length / NUMBERS_PER_QUAD) }, (_, index) => {
    const [x0, y0, x1, y1, x2, y2, x3, y3] = points.slice(index * NUMBERS_PER_QUAD, (index + 1) * NUMBERS_PER_QUAD);
    const [xs, ys] = [
      [x0, x1, x2, x3],
      [y0, y1, y2, y3],
    ];
    return transformRect([Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)], transform);
  });
}

/** Also true of a word that is longer than the link, as "[12]," is. */
function covers(area: Rect, word: Word): boolean {
  const width = Math.min(area.x1, word.x1) - Math.max(area.x0, word.x0);
  const height = Math.min(area.bottom, word.bottom) - Math.max(area.top, word.top);
  return (
    width > MIN_COVERED_SHARE * Math.min(area.x1 - area.x0, word.x1 - word.x0) &&
    height > MIN_COVERED_SHARE * Math.min(area.bottom - area.top, word.bottom - word.top)
  );
}
