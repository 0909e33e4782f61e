import { assemblePages } from "../../layout/assemble-pages.ts";
import { joinParagraphs } from "../../layout/document/join-paragraphs.ts";
import type { PageStructure } from "../../layout/structure-page.ts";
import type { ArticleOptions } from "../../model/article.ts";
import { once } from "../../model/once.ts";
import type { Block, Tree } from "../../model/tree.ts";
import { type Entry, entriesOf } from "../../write/entries.ts";
import type { HeldDocument } from "./held-document.ts";
import type { PackedStructure } from "./read-pages.ts";
import { type Region, regionBlocks, regionTable } from "./read-region.ts";

/** What a worker makes a tree of. */
export type Subject =
  | { kind: "document" }
  | { kind: "article"; options: ArticleOptions }
  /** Pages that any worker has read, with blocks in place of those that none could. */
  | { kind: "pages"; structures: PackedStructure[]; notes: PageBlocks[] }
  /** One of `structures`. The others, and the outline, settle its headings and running text. */
  | { kind: "page"; number: number; structures: PackedStructure[] }
  | { kind: "region"; region: Region }
  | { kind: "regionTable"; region: Region; columns?: number[] }
  | { kind: "blocks"; blocks: Block[] };

interface PageBlocks {
  number: number;
  blocks: Block[];
}

/** A subject's tree, in the forms that its views share. */
export interface Content {
  entries(): Entry[];
  /** With paragraphs whole again where a column or a page broke them. */
  prose(): Tree;
  /** Empty in formats that have no pages. */
  pages: Block[][];
}

/** The pages of a batch share their neighbours, which arrive as one object each. */
const unpacked = new WeakMap<PackedStructure, PageStructure>();

export async function contentOf(subject: Subject, document: HeldDocument): Promise<Content> {
  switch (subject.kind) {
    case "document":
      return flowing(await document.tree());
    case "article":
      return flowing((await (await document.reader()).articleTree?.(subject.options)) ?? []);
    case "blocks":
      return flowing(subject.blocks);
    case "pages": {
      const pages = await assemble(subject.structures, document);
      return paged([...pages, ...subject.notes].sort((a, b) => a.number - b.number));
    }
    case "page":
      return paged((await assemble(subject.structures, document)).filter(({ number }) => number === subject.number));
    case "region":
      return paged([{ number: subject.region.pageNumber, blocks: await regionBlocks(subject.region, document) }]);
    case "regionTable": {
      const blocks = await regionTable(subject.region, subject.columns, document);
      return paged([{ number: subject.region.pageNumber, blocks }]);
    }
  }
}

async function assemble(packed: PackedStructure[], document: HeldDocument): Promise<PageBlocks[]> {
  const structures = packed.map((each) => {
    const structure = unpacked.get(each) ?? (JSON.parse(each.json) as PageStructure);
    unpacked.set(each, structure);
    return structure;
  });
  const pages = assemblePages(structures, await document.outline());
  return pages.map((blocks, index) => ({ number: structures[index].pageNumber, blocks }));
}

function flowing(tree: Tree): Content {
  return { entries: once(() => entriesOf(tree)), prose: () => tree, pages: [] };
}

function paged(numbered: PageBlocks[]): Content {
  const pages = numbered.map(({ blocks }) => blocks);
  const grouped = (each: Block[][]): Tree =>
    each.map((blocks, index) => ({ kind: "page", number: numbered[index].number, blocks }));
  return { ...flowing(grouped(pages)), prose: once(() => grouped(joinParagraphs(pages))), pages };
}
