import { joinWords } from "../layout/words/join-words.ts";
import type { Link } from "../model/navigation.ts";
import type { Word } from "../model/page-content.ts";
import { covers } from "./annotations/marked-area.ts";
import { extractContent } from "./content/extract-content.ts";
import { targetPageOf } from "./destinations.ts";
import type { PdfDocument } from "./document.ts";
import { areasOf, urlOf } from "./link-target.ts";
import { transformRect } from "./matrix.ts";
import { annotationsOf } from "./page.ts";
import { asName, asNumbers } from "./values.ts";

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
    const areas = areasOf(annotation, page);
    words ??= extractContent(document, pageNumber).words;
    const text = joinWords(words.filter((word) => areas.some((area) => covers(area, word))));
    return [{ url, targetPage, text: text || null, box: { pageNumber, ...rect } }];
  });
}
