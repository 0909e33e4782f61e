import type { OutlineItem } from "../../model/navigation.ts";
import { sectionDepth } from "../elements/section-number.ts";
import type { Candidate, PageStructure } from "../structure-page.ts";
import type { Heading } from "./heading-levels.ts";

/** Times the document's body size. */
const SURELY_HEADING = 1.35;
/** With fewer characters of body text, a page says little about what is large. */
const SPARSE_PAGE = 200;

/** Bookmarks' levels by page and title. */
export type Bookmarks = Map<string, number>;

export function indexBookmarks(outline: OutlineItem[]): Bookmarks {
  return new Map(outline.map(({ pageNumber, title, level }) => [keyOf(pageNumber, title), level]));
}

/** Bookmarks often leave out the section's number. */
function keyOf(pageNumber: number | null, title: string): string {
  return `${pageNumber} ${title.toLowerCase().replace(/^(?:chapter |[a-z](?=\.))?[\d.\s]+|[^\p{L}\p{N}]+/gu, "")}`;
}

/** The page's own verdicts, corrected by the outline and the size of the document's body text. */
export function findHeadings(
  page: PageStructure,
  candidates: Candidate[],
  bodySize: number,
  bookmarks: Bookmarks,
): Map<number, Heading> {
  const { pageNumber } = page;
  const headings = new Map<number, Heading>();
  for (const { index, size, isBold, isTitleLike, taggedLevel } of candidates) {
    if (!isTitleLike) continue;
    const { kind, text } = page.elements[index];
    const bookmarked = bookmarks.size > 0 ? bookmarks.get(keyOf(pageNumber, text)) : undefined;
    const isAlone = page.bodyChars < SPARSE_PAGE && page.elements.length <= 4 && size >= SURELY_HEADING * bodySize;
    if (kind === "HEADING" || isAlone || (bookmarked !== undefined && size >= 0.9 * bodySize)) {
      headings.set(index, { pageNumber, size, isBold, depth: bookmarked ?? taggedLevel ?? sectionDepth(text) });
    }
  }
  return headings;
}
