import { setImmediate } from "node:timers/promises";
import { assemblePages } from "../../layout/assemble-pages.ts";
import { joinTables } from "../../layout/tables/join-tables.ts";
import type { Element, SearchHit } from "../../model/element.ts";
import { once } from "../../model/once.ts";
import type { PageParts } from "../../workers/child/read-pages.ts";
import { writeChunks } from "../../write/chunks.ts";
import { writeMarkdown } from "../../write/markdown.ts";
import { searchPage } from "../../write/search.ts";
import type { DocumentHandle } from "../document-handle.ts";
import type { PageHandle } from "../page-handle.ts";
import { type Body, joinBlocks } from "./body.ts";
import { inWindows } from "./in-windows.ts";

const READ_WINDOW_PAGES = 1000;
/** A search reads this many pages at a time, and stops once it has its hits. */
const SEARCH_WINDOW_PAGES = 96;

export function pagedBody(document: DocumentHandle, pages: PageHandle[]): Body {
  const elementsByPage = once(async (): Promise<Element[][]> => {
    // Asked for any sooner, the outline of a short document would open it in a second worker.
    const outline = pages[0].read("structure").then(() => document.run("outline", null));
    return assemblePages(...(await Promise.all([readAll(pages, "structure"), outline])));
  });
  const elements = async (): Promise<Element[]> => (await elementsByPage()).flat();

  return {
    text: async () => joinBlocks((await readAll(pages, "text")).map(({ text }) => text)),
    markdown: async () => writeMarkdown(await elements()),
    async tables(joinPages) {
      if (joinPages) return joinTables(await elementsByPage());
      return (await elements()).flatMap(({ table }) => table ?? []);
    },
    search: (query, first) => searchPages(pages, query, first),
    chunks: async (maxChars) => writeChunks(await elements(), maxChars),
  };
}

function readAll<Part extends "text" | "structure">(pages: PageHandle[], part: Part): Promise<PageParts[Part][]> {
  return inWindows(pages, READ_WINDOW_PAGES, (page) => page.read(part));
}

async function searchPages(pages: PageHandle[], query: string, first: number): Promise<SearchHit[]> {
  let hits: SearchHit[] = [];
  for (let start = 0; start < pages.length && hits.length < first; start += SEARCH_WINDOW_PAGES) {
    const window = pages.slice(start, start + SEARCH_WINDOW_PAGES);
    const found = window.map(async (page) => searchPage(await page.read("text"), page.number, query, first));
    hits = hits.concat(...(await Promise.all(found)));
    // Cached pages arrive without a pause, in which other requests could be answered.
    await setImmediate();
  }
  return hits.slice(0, first);
}
