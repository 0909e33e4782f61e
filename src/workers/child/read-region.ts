import { assemblePages } from "../../layout/assemble-pages.ts";
import { cropPage } from "../../layout/crop-page.ts";
import { readPage } from "../../layout/read-page.ts";
import { structurePage } from "../../layout/structure-page.ts";
import { readAsTable } from "../../layout/tables/read-as-table.ts";
import type { Box, Rect } from "../../model/geometry.ts";
import type { PageContent, PageText } from "../../model/page-content.ts";
import { failIfIncomplete } from "../../model/problem.ts";
import type { Block } from "../../model/tree.ts";
import { noteOmitted } from "../../ocr/note-omitted.ts";
import type { HeldDocument } from "./held-document.ts";
import { type PageReading, pageContent, pagesOf } from "./read-pages.ts";
import { keptOcr } from "./recognize.ts";

export interface Region {
  pageNumber: number;
  area: Rect;
  reading: PageReading;
}

export async function regionText(region: Region, document: HeldDocument): Promise<PageText> {
  return readPage(await regionContent(region, document));
}

export async function regionBlocks(region: Region, document: HeldDocument): Promise<Block[]> {
  const tags = await (await pagesOf(document)).tags?.(region.pageNumber);
  const content = await regionContent(region, document);
  failIfIncomplete(content);
  return assemblePages([structurePage(content, tags)], [])[0];
}

export async function regionTable(
  region: Region,
  columns: number[] | undefined,
  document: HeldDocument,
): Promise<Block[]> {
  const content = await pageContent(document, region.pageNumber, region.reading);
  failIfIncomplete(content);
  const table = readAsTable(content, region.area, columns);
  return table ? [{ kind: "table", table }] : [];
}

export async function recognizedText({ pageNumber, ...area }: Box, document: HeldDocument): Promise<PageText> {
  const content = await keptOcr(document, [pageNumber, area], async () => {
    const { recognizeArea } = await import("../../ocr/recognize-page.ts");
    return noteOmitted(await pagesOf(document), (pages) =>
      recognizeArea(pages, pageNumber, area, document.scope.settings),
    );
  });
  return readPage(content);
}

async function regionContent({ pageNumber, area, reading }: Region, document: HeldDocument): Promise<PageContent> {
  return cropPage(await pageContent(document, pageNumber, reading), area);
}
