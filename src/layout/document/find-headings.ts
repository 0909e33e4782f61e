import { inlineText } from "../../model/inlines.ts";
import type { OutlineItem } from "../../model/navigation.ts";
import type { Candidate } from "../elements/candidate.ts";
import { MIN_HEADING_SCALE } from "../elements/is-heading.ts";
import { inlinesOf } from "../elements/part.ts";
import { sectionDepth } from "../elements/section-number.ts";
import { MUCH_LARGER } from "../order/body-size.ts";
import type { PageStructure } from "../structure-page.ts";
import type { Heading } from "./heading-levels.ts";

/** With fewer characters of body text, a page says little about what is large. */
const SPARSE_PAGE = 200;
/** With a word too long for an acronym. */
const CAPITALS = /^(?=.*\p{Lu}{6})\P{Ll}+$/u;
const NUMBER_OR_PUNCTUATION = /^(?:chapter |[a-z](?=\.))?[\d.\s]+|[^\p{L}\p{N}]+/gu;

/** Bookmarks' levels, by page and title. */
type Bookmarks = Map<number | null, Map<string, number>>;

export function indexBookmarks(outline: OutlineItem[]): Bookmarks {
  const bookmarks: Bookmarks = new Map();
  for (const { pageNumber, title, level } of outline) {
    bookmarks.set(pageNumber, (bookmarks.get(pageNumber) ?? new Map()).set(keyOf(title), level));
  }
  return bookmarks;
}

/** Bookmarks often leave out the section's number. */
function keyOf(title: string): string {
  return title.toLowerCase().replace(NUMBER_OR_PUNCTUATION, "");
}

/** The page's own headings, and those that only the outline or the document's body size shows. */
export function findHeadings(page: PageStructure, bodySize: number, bookmarks: Bookmarks): Heading[] {
  const { pageNumber } = page;
  const titles = page.candidates.filter((candidate) => candidate.isTitleLike);
  const largest = titles.reduce<Candidate | undefined>(
    (most, title) => (most && most.size >= title.size ? most : title),
    undefined,
  );
  const headings: Heading[] = [];
  for (const title of titles) {
    const { index, size, isBold } = title;
    const { kind } = page.parts[index];
    const text = inlineText(inlinesOf(page.parts[index]));
    const isCoverTitle = title === largest && page.bodyChars < SPARSE_PAGE && size >= MUCH_LARGER * bodySize;
    const isMarked = kind === "heading" || isCoverTitle;
    const mayBeBookmarked = isMarked || (size >= MIN_HEADING_SCALE * bodySize && !title.margin);
    const bookmarked = mayBeBookmarked ? bookmarks.get(pageNumber)?.get(keyOf(text)) : undefined;
    if (!isMarked && bookmarked === undefined) continue;
    // Slides shrink their titles to fit, so size says nothing of their rank.
    const isSlideTitle = title === largest && title === titles[0] && page.width > page.height && pageNumber > 1;
    const stated = bookmarked ?? title.taggedDepth;
    const numbered = sectionDepth(text);
    const depth = stated ?? numbered ?? (isSlideTitle ? 1 : undefined);
    headings.push({
      pageNumber,
      index,
      size,
      isBold,
      isCapitals: CAPITALS.test(text),
      depth,
      isDepthGuessed: stated === undefined && numbered === 1,
    });
  }
  return headings;
}
