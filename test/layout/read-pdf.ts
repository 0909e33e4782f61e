import { assemblePages } from "../../src/layout/assemble-pages.ts";
import { joinParagraphs } from "../../src/layout/document/join-paragraphs.ts";
import { type PageStructure, structurePage } from "../../src/layout/structure-page.ts";
import { writeMarkdown } from "../../src/write/markdown/writer.ts";
import { openPdf } from "../support/pdf.ts";

/** Each page's blocks, read as a worker reads them. */
export async function blocksOfPdf(bytes: Uint8Array) {
  const reader = await openPdf(bytes);
  const pages = reader.pages!;
  const structures: PageStructure[] = [];
  for (let number = 1; number <= pages.count; number++) {
    structures.push(JSON.parse(JSON.stringify(structurePage(await pages.content(number), await pages.tags!(number)))));
  }
  return assemblePages(structures, await reader.outline!());
}

export async function markdownOfPdf(bytes: Uint8Array) {
  return writeMarkdown(joinParagraphs(await blocksOfPdf(bytes)).flat());
}
