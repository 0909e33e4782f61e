import { readPage } from "../../layout/read-page.ts";
import { structurePage } from "../../layout/structure-page.ts";
import type { Annotation } from "../../model/annotation.ts";
import type { PageGeometry } from "../../model/geometry.ts";
import type { Link } from "../../model/navigation.ts";
import { once } from "../../model/once.ts";
import type { Block, PageContent, PageText } from "../../model/page-content.ts";
import { QuireError } from "../../model/problem.ts";
import type { PageReader } from "../../model/reader.ts";
import { isScanned } from "../../ocr/is-scanned.ts";
import type { Outcome } from "../messages.ts";
import { toOutcome } from "../outcome.ts";
import type { HeldDocument } from "./held-document.ts";

/** After this long the worker hands back the rest of a batch, so that other callers get their turn. */
export const TIME_SLICE_MS = 100;

/** A page's structure as JSON. The server only keeps it and hands it on, which a string makes cheap. */
export interface PackedStructure {
  json: string;
}

/** Whether a page is read by OCR. */
export type PageReading = boolean;

export interface PageParts {
  geometry: PageGeometry;
  text: PageText;
  structure: PackedStructure;
  blocks: Block[];
  links: Link[];
  annotations: Annotation[];
  isScanned: boolean;
}

export type PagePart = keyof PageParts;

export interface PageOrder {
  number: number;
  parts: PagePart[];
}

/** One list for each page that there was time for, with an outcome for each of its parts. */
export async function readPages(
  { orders, ocr }: { orders: PageOrder[]; ocr: boolean },
  document: HeldDocument,
): Promise<Outcome<PageParts[PagePart]>[][]> {
  const pages = await pagesOf(document);
  const deadline = performance.now() + TIME_SLICE_MS;
  const results: Outcome<PageParts[PagePart]>[][] = [];
  for (const { number, parts } of orders) {
    const readers = partReaders(document, pages, number, ocr);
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
  if (reading) return recognize(document, pages, number);
  document.scope.work.pagesExtracted++;
  return pages.content(number);
}

/** The parts of one page, which share its extraction. */
function partReaders(
  document: HeldDocument,
  pages: PageReader,
  number: number,
  ocr: boolean,
): { [Part in PagePart]: () => Promise<PageParts[Part]> } {
  const { work } = document.scope;
  const drawn = once(() => pageContent(document, number, false));
  const content = ocr ? () => recognize(document, pages, number) : drawn;
  return {
    geometry: () => pages.geometry(number),
    text: async () => readPage(await content()),
    structure: async () => {
      work.pagesStructured++;
      return { json: JSON.stringify(structurePage(await content(), await pages.tags?.(number))) };
    },
    blocks: async () => pages.blocks?.(number) ?? [],
    links: async () => pages.links?.(number) ?? [],
    annotations: async () => pages.annotations?.(number) ?? [],
    isScanned: async () => isScanned(await drawn()),
  };
}

async function recognize(document: HeldDocument, pages: PageReader, number: number): Promise<PageContent> {
  const known = document.recognizedPages.get(number);
  if (known) return known;
  const { recognizePage } = await import("../../ocr/recognize-page.ts");
  const content = await recognizePage(pages, number, document.scope.settings);
  document.scope.work.pagesRecognized++;
  document.recognizedPages.set(number, content);
  return content;
}
