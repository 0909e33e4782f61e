import type { Element } from "../model/element.ts";
import type { OutlineItem } from "../model/navigation.ts";
import type { PageStructure } from "./structure-page.ts";

export function assemblePages(pages: PageStructure[], _outline: OutlineItem[]): Element[][] {
  return pages.map((page) => page.elements);
}

export function contextPages(pageNumber: number, _pageCount: number): number[] {
  return [pageNumber];
}
