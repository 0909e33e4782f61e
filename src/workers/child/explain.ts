import { assemblePages, contextPages } from "../../layout/assemble-pages.ts";
import { arrangePage } from "../../layout/order/arrange-page.ts";
import { pageBounds } from "../../layout/order/passage.ts";
import { type PageStructure, structurePage } from "../../layout/structure-page.ts";
import type { Decision } from "../../model/decision.ts";
import type { Rect } from "../../model/geometry.ts";
import type { ElementKind } from "../../model/parts.ts";
import { QuireError } from "../../model/problem.ts";
import type { PageReader } from "../../model/reader.ts";
import type { RenderSize } from "../../model/render.ts";
import { entriesOf } from "../../write/entries.ts";
import { elementEntries, elementParts } from "../../write/parts.ts";
import { leafText } from "../../write/text.ts";
import type { HeldDocument } from "./held-document.ts";
import { type PageReading, pageContent, pagesOf } from "./read-pages.ts";

export interface ExplainedPage {
  number: number;
  reading: PageReading;
  size: RenderSize;
}

export interface Explanation {
  decisions: Decision[];
  /** In reading order. None for a web page. */
  elements: { kind: ElementKind; text: string; box: Rect | undefined }[];
  /** The page as a PNG, with its phrases, elements and refused areas drawn on it. */
  image: Uint8Array | null;
}

/** Reads a page, or without one a web page's article, and keeps the reason for each choice. */
export async function explain(page: ExplainedPage | null, document: HeldDocument): Promise<Explanation> {
  if (page) return explainPage(page, document);
  const reader = await document.reader();
  if (!reader.articleTree) {
    throw new QuireError("UNSUPPORTED_FORMAT", "This format states its own structure, so there is nothing to explain.");
  }
  const decisions: Decision[] = [];
  await reader.articleTree({}, (decision) => decisions.push(decision));
  return { decisions, elements: [], image: null };
}

async function explainPage({ number, reading, size }: ExplainedPage, document: HeldDocument): Promise<Explanation> {
  const pages = await pagesOf(document);
  const content = await pageContent(document, number, reading);
  const decisions: Decision[] = [];
  const own = structurePage(content, await pages.tags?.(number), (decision) => decisions.push(decision));
  const structures: PageStructure[] = [];
  for (const each of contextPages(number, pages.count)) {
    // Another page's damage is not this one's.
    structures.push(...(each === number ? [own] : await structureOf(pages, each).catch(() => [])));
  }
  const blocks = assemblePages(structures, await document.outline())[structures.indexOf(own)];
  const entries = elementEntries(entriesOf(blocks));
  const elements = elementParts(entries).map(({ kind, box }, i) => ({ kind, box, text: leafText(entries[i].leaf) }));

  const { drawOverlay } = await import("../../pixels/draw-overlay.ts");
  const phrases = arrangePage(content).phrased.flatMap((text) => text.phrases.map((phrase) => pageBounds([phrase])));
  const refused = decisions.filter(({ isTaken, subject }) => !isTaken && subject !== "heading");
  const image = await drawOverlay(await pages.render(number, size, "PNG"), content.width, [
    ...phrases.map((box) => ({ box, color: "#9e9e9e" })),
    ...refused.flatMap(({ box }) => (box ? { box, color: "#d50000", isDashed: true } : [])),
    ...elements.flatMap(({ kind, box }, i) => (box ? { box, color: colorOf(kind), label: String(i + 1) } : [])),
  ]);
  return { decisions, elements, image };
}

async function structureOf(pages: PageReader, number: number): Promise<PageStructure[]> {
  return [structurePage(await pages.content(number), await pages.tags?.(number))];
}

function colorOf(kind: ElementKind): string {
  if (kind === "HEADING") return "#e65100";
  if (kind === "TABLE" || kind === "FIGURE" || kind === "FORMULA") return "#1b873b";
  return /^PAGE_|WATERMARK|LINE_NUMBERS/.test(kind) ? "#8e24aa" : "#1565c0";
}
