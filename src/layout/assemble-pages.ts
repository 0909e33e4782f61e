import type { Element } from "../model/element.ts";
import type { OutlineItem } from "../model/navigation.ts";
import { NEIGHBOURS, samplePages } from "./document/context-pages.ts";
import { findHeadings, indexBookmarks } from "./document/find-headings.ts";
import { headingLevels } from "./document/heading-levels.ts";
import { findRunning, marginTexts } from "./document/running-text.ts";
import type { PageStructure } from "./structure-page.ts";

/** The pages, in order and with itself, that `assemblePages` needs to give a page what it has in the whole document. */
export function contextPages(pageNumber: number, pageCount: number): number[] {
  const near = NEIGHBOURS.map((step) => pageNumber + step).filter((page) => page >= 1 && page <= pageCount);
  return [...new Set([pageNumber, ...near, ...samplePages(pageCount)])].sort((a, b) => a - b);
}

/** Settles what takes several pages to see: headings and their levels, and running headers and footers. */
export function assemblePages(pages: PageStructure[], outline: OutlineItem[]): Element[][] {
  const sampled = samplePages(pages.reduce((last, page) => Math.max(last, page.pageNumber), 1));
  const sample = pages.filter((page) => sampled.includes(page.pageNumber));
  const bodySize = bodySizeOf(sample);
  const bookmarks = indexBookmarks(outline);
  const margins = new Map(pages.map((page) => [page.pageNumber, marginTexts(page, bodySize)]));
  const levelOf = headingLevels(
    sample.flatMap((page) => findHeadings(page, bodySize, bookmarks)),
    outline.length > 0,
  );

  return pages.map((page) => {
    const elements = [...page.elements];
    for (const heading of findHeadings(page, bodySize, bookmarks)) {
      elements[heading.index] = { ...elements[heading.index], kind: "HEADING", level: levelOf(heading) };
    }
    for (const { index, margin } of findRunning(page, margins, bodySize)) {
      const { marker, text, boxes } = elements[index];
      elements[index] = {
        kind: margin === "bottom" ? "PAGE_FOOTER" : "PAGE_HEADER",
        text: marker ? `${marker} ${text}` : text,
        boxes,
      };
    }
    return elements;
  });
}

/** The median over all characters of body text. */
function bodySizeOf(pages: PageStructure[]): number {
  let remaining = pages.reduce((sum, page) => sum + page.bodyChars, 0) / 2;
  for (const { bodySize, bodyChars } of pages.toSorted((a, b) => a.bodySize - b.bodySize)) {
    remaining -= bodyChars;
    if (remaining <= 0) return bodySize;
  }
  return 0;
}
