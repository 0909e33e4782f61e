import { sharedArrangement } from "../../layout/order/arrange-page.ts";
import { readPage } from "../../layout/read-page.ts";
import { structurePage } from "../../layout/structure-page.ts";
import type { Annotation } from "../../model/annotation.ts";
import type { PageGeometry } from "../../model/geometry.ts";
import type { Link } from "../../model/navigation.ts";
import { once } from "../../model/once.ts";
import type { Block, PageContent, PageText } from "../../model/page-content.ts";
import { type Incomplete, QuireError } from "../../model/problem.ts";
import type { PageReader } from "../../model/reader.ts";
import type { OcrMode } from "../../model/render.ts";
import { findUnread } from "../../ocr/need/find-unread.ts";
import { isScanned } from "../../ocr/need/is-scanned.ts";
import type { Outcome } from "../messages.ts";
import { toOutcome } from "../outcome.ts";
import type { HeldDocument } from "./held-document.ts";
import { recognize } from "./recognize.ts";

/** After this long the worker hands back the rest of a batch, so that other callers get their turn. */
export const TIME_SLICE_MS = 100;

/** A page's structure as JSON. The server only keeps it and hands it on, which a string makes cheap. */
export interface PackedStructure extends Incomplete {
  json: string;
}

/** The mode that a page is read in: OFF where OCR has nothing to add. */
export type PageReading = OcrMode;

/** What OCR may find that the page's own text lacks. */
export type OcrNeed = "text" | "pictures" | "nothing";

export interface PageParts {
  geometry: PageGeometry;
  text: PageText;
  structure: PackedStructure;
  blocks: Block[];
  links: Link[];
  annotations: Annotation[];
  isScanned: boolean;
  ocrNeed: OcrNeed;
}

export type PagePart = keyof PageParts;

export interface PageOrder {
  number: number;
  reading: PageReading;
  parts: PagePart[];
}

/** One list for each page that there was time for, with an outcome for each of its parts. */
export async function readPages(
  { orders }: { orders: PageOrder[] },
  document: HeldDocument,
): Promise<Outcome<PageParts[PagePart]>[][]> {
  const pages = await pagesOf(document);
  const deadline = performance.now() + TIME_SLICE_MS;
  const results: Outcome<PageParts[PagePart]>[][] = [];
  for (const { number, reading, parts } of orders) {
    const readers = partReaders(document, pages, number, reading);
    const outcomes: Outcome<PageParts[PagePart]>[] = [];
    for (const part of parts) outcomes.push(await toOutcome<PageParts[PagePart]>(readers[part]));
    results.push(outcomes);
    if (performance.now() > deadline) break;
  }
  return results;
}

export async function pagesOf(document: HeldDocument): Promise<PageReader> {
  const { pages } = await document.reader();
  if (!pages) throw new QuireError("BAD_INPUT", "This format has no pages.");
  return pages;
}

export async function pageContent(document: HeldDocument, number: number, reading: PageReading): Promise<PageContent> {
  const pages = await pagesOf(document);
  const drawn = once(() => {
    document.scope.work.pagesExtracted++;
    return pages.content(number);
  });
  return reading === "OFF" ? drawn() : recognize(document, pages, { number, reading }, drawn);
}

/** The parts of one page, which share its extraction. */
function partReaders(
  document: HeldDocument,
  pages: PageReader,
  number: number,
  reading: PageReading,
): { [Part in PagePart]: () => Promise<PageParts[Part]> } {
  const { work } = document.scope;
  const content = once(() => pageContent(document, number, reading));
  const arranged = once(async () => sharedArrangement(await content()));
  return {
    geometry: () => pages.geometry(number),
    text: async () => readPage(await content(), (await arranged())("text")),
    structure: async () => {
      work.pagesStructured++;
      const arrangement = (await arranged())("tree");
      const tags = await pages.tags?.(number);
      const page = await content();
      return { json: JSON.stringify(structurePage(page, tags, undefined, arrangement)), omitted: page.omitted };
    },
    blocks: async () => pages.blocks?.(number) ?? [],
    links: async () => pages.links?.(number) ?? [],
    annotations: async () => pages.annotations?.(number) ?? [],
    isScanned: async () => isScanned(await content()),
    ocrNeed: async () => ocrNeedOf(await content()),
  };
}

function ocrNeedOf(content: PageContent): OcrNeed {
  const { body, garbled } = findUnread(content);
  if (body || garbled.length > 0) return "text";
  return content.images.length > 0 ? "pictures" : "nothing";
}
