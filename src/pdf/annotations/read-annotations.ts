import type { Annotation, AnnotationKind } from "../../model/annotation.ts";
import type { Rect } from "../../model/geometry.ts";
import type { Word } from "../../model/page-content.ts";
import { extractContent } from "../content/extract-content.ts";
import { Layers } from "../content/layers.ts";
import type { PdfDocument } from "../document.ts";
import { IDENTITY, multiply, transformRect } from "../matrix.ts";
import { parseDate } from "../metadata.ts";
import { annotationsOf, type PdfPage } from "../page.ts";
import type { Dict } from "../pdfjs/core.ts";
import { asArray, asName, asNumbers, asText } from "../values.ts";
import { commentOf } from "./comment.ts";
import { quadsOf } from "./marked-area.ts";
import { hasAnnotationFlag, uprightTurn } from "./placement.ts";
import { quoteOf } from "./quote.ts";
import { arrangeThreads } from "./threads.ts";

/** By subtype, the standard's markup annotations. Links, fields, popups and media are not among them. */
const KINDS = new Map<string | undefined, AnnotationKind>([
  ["Text", "NOTE"],
  ["Highlight", "HIGHLIGHT"],
  ["Underline", "UNDERLINE"],
  ["Squiggly", "UNDERLINE"],
  ["StrikeOut", "STRIKEOUT"],
  ["FreeText", "FREE_TEXT"],
  ["Stamp", "STAMP"],
  ["Ink", "INK"],
  ...["Line", "Square", "Circle", "Polygon", "PolyLine"].map((subtype) => [subtype, "SHAPE"] as const),
  ...["Caret", "FileAttachment", "Sound", "Redact"].map((subtype) => [subtype, "OTHER"] as const),
]);

/** The subtypes that mark the words beneath or within them. */
const MARKS_WORDS = new Set(["Highlight", "Underline", "Squiggly", "StrikeOut", "Redact", "Square", "Circle"]);

/** In the order of the page's own list, with replies under what they answer. */
export function readAnnotations(document: PdfDocument, pageNumber: number): Annotation[] {
  const page = document.page(pageNumber);
  const layers = new Layers(document.catalog);
  let words: Word[] | undefined;
  const wordsOnPage = (): Word[] => (words ??= extractContent(document, pageNumber).words);
  const annotations = new Map<Dict, Annotation>();
  for (const dict of annotationsOf(page)) {
    const kind = KINDS.get(asName(dict.get("Subtype")));
    // A reply shows in its thread, whether or not it shows on the page.
    const isHidden = hasAnnotationFlag(dict, "hidden") || (hasAnnotationFlag(dict, "noView") && !dict.has("IRT"));
    if (kind && !isHidden && !layers.hides(dict.get("OC")))
      annotations.set(dict, describe(dict, kind, page, wordsOnPage));
  }
  return arrangeThreads(annotations);
}

function describe(dict: Dict, kind: AnnotationKind, page: PdfPage, words: () => Word[]): Annotation {
  const marksWords = MARKS_WORDS.has(asName(dict.get("Subtype")) ?? "");
  const areas = (marksWords ? quadsOf(dict, page.transform) : undefined) ?? rectOf(dict, page);
  const dates = ["CreationDate", "M"].map((key) => parseDate(asText(dict.get(key))?.trim() ?? ""));
  return {
    kind,
    boxes: areas.map((area) => ({ pageNumber: page.number, ...area })),
    text: commentOf(dict),
    quote: marksWords ? quoteOf(areas, words()) : null,
    author: asText(dict.get("T"))?.replaceAll("\0", "").trim() || null,
    createdAt: dates.find(Boolean) ?? null,
    color: colorOf(asArray(dict.getArray("C"))),
    replies: [],
  };
}

function rectOf(dict: Dict, page: PdfPage): Rect[] {
  const corners = asNumbers(dict.getArray("Rect"), 4);
  if (!corners) return [];
  return [transformRect(corners, multiply(uprightTurn(dict, corners, page) ?? IDENTITY, page.transform))];
}

/** From grey, RGB or CMYK. */
function colorOf(entry: unknown[]): string | null {
  const [grey, rgb, cmyk] = [1, 3, 4].map((length) => asNumbers(entry, length));
  const channels = rgb ?? (grey && [grey[0], grey[0], grey[0]]) ?? cmyk?.slice(0, 3).map((ink) => 1 - ink - cmyk[3]);
  return channels ? `#${Buffer.from(Uint8ClampedArray.from(channels, (value) => value * 255)).toString("hex")}` : null;
}
