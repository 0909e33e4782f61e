import { joinTables } from "../../layout/tables/join-tables.ts";
import type { Annotation } from "../../model/annotation.ts";
import type { Limits } from "../../model/limits.ts";
import type { Chunk, ElementPart, FigurePart, RunPart, TablePart } from "../../model/parts.ts";
import type { Spot } from "../../model/spot.ts";
import { type Table, tableRows } from "../../model/table.ts";
import type { TableBlock, Tree } from "../../model/tree.ts";
import { findCaptions } from "../../write/captions.ts";
import { type CellPart, cellPart, cellsJson, listJson, type Selection } from "../../write/cells-json.ts";
import type { ChunkOptions } from "../../write/chunks/options.ts";
import { writeChunks } from "../../write/chunks/write-chunks.ts";
import { tableCsv } from "../../write/csv.ts";
import { type Entry, entriesOf, isLabelledNote, sharedDepth } from "../../write/entries.ts";
import { type FigureLinks, type FigureOptions, linkFigures } from "../../write/figure-links.ts";
import { writeHtml } from "../../write/html/blocks.ts";
import { leafMarkdown } from "../../write/markdown/leaf.ts";
import { tableMarkdown } from "../../write/markdown/table.ts";
import { joinEntries, writeMarkdown } from "../../write/markdown/writer.ts";
import {
  commentParts,
  elementEntries,
  elementParts,
  figureParts,
  runParts,
  tableEntries,
  tablePart,
} from "../../write/parts.ts";
import { relabelNotes } from "../../write/relabel-notes.ts";
import { tableText } from "../../write/text.ts";
import type { Content } from "./subjects.ts";

export interface Written {
  text: string;
  figureCount: number;
}

interface WritingOptions extends FigureOptions {
  /** Tells a member's notes from those of the others. */
  notePrefix?: string;
}

export interface TableChoice {
  joinPages: boolean;
  position: number;
}

const listedTables = new WeakMap<Content, Map<boolean, Entry<TableBlock>[]>>();

/** All that can be written from a tree. Each view gives no more than one field needs. */
export const VIEWS = {
  markdown(options: WritingOptions, content: Content): Written {
    return written(writeMarkdown, options, content);
  },

  html(options: WritingOptions, content: Content): Written {
    return written(writeHtml, options, content);
  },

  chunks(options: ChunkOptions, content: Content): Chunk[] {
    return writeChunks(content.prose(), options);
  },

  elements(_: null, content: Content): ElementPart[] {
    return elementParts(content.entries());
  },

  elementMarkdown(options: FigureOptions, content: Content): string[] {
    const links = linkFigures(content.entries(), options);
    return elementEntries(content.entries()).map(({ leaf, holders, spot }, index, all) => {
      // A later paragraph of an item or a note is not another one.
      const open = sharedDepth(all[index - 1]?.holders ?? [], holders);
      const own = holders.filter(({ kind }, depth) => depth >= open || (kind !== "item" && kind !== "footnote"));
      return joinEntries([{ leaf, holders: own, spot, markdown: leafMarkdown(leaf, links) }]);
    });
  },

  elementRuns(_: null, content: Content): RunPart[][] {
    return elementEntries(content.entries()).map(({ leaf }) => runParts(leaf));
  },

  figures(_: null, content: Content): FigurePart[] {
    return figureParts(content.entries());
  },

  comments(_: null, content: Content): (Annotation & { spot: Spot })[] {
    return commentParts(content.entries());
  },

  tables({ joinPages }: { joinPages: boolean }, content: Content): TablePart[] {
    const captions = findCaptions(content.entries());
    const firstParts = new Map(tableEntries(content.entries()).map(({ leaf }) => [leaf.table.box, leaf]));
    return tablesOf(content, joinPages).map((entry, position) => {
      const part = tablePart(entry, position, captions);
      const first = part.box && firstParts.get(part.box);
      return first ? { ...part, caption: captions.get(first) ?? null } : part;
    });
  },

  tableText(choice: TableChoice, content: Content): string {
    return tableText(tableOf(choice, content));
  },

  tableCsv(choice: TableChoice, content: Content): string {
    return tableCsv(tableOf(choice, content));
  },

  tableMarkdown(choice: TableChoice & FigureOptions, content: Content): string {
    const table = tableOf(choice, content);
    const mayHaveFigures = table.cells.some(({ blocks }) => blocks);
    return tableMarkdown(table, linkFigures(mayHaveFigures ? content.entries() : [], choice));
  },

  tableRows(choice: TableChoice, content: Content): (string | null)[][] {
    return tableRows(tableOf(choice, content));
  },

  tableRowsJson(choice: TableChoice, content: Content, limits: Limits): Uint8Array {
    return listJson(tableRows(tableOf(choice, content)), (row) => row, limits);
  },

  tableCells(choice: TableChoice & { index: number }, content: Content): CellPart[] {
    const table = tableOf(choice, content);
    return table.cells.map((cell) => cellPart(cell, table, choice.index));
  },

  tableCellsJson(
    choice: TableChoice & { index: number; fields: Selection[] },
    content: Content,
    limits: Limits,
  ): Uint8Array {
    return cellsJson(tableOf(choice, content), choice.index, choice.fields, limits);
  },
};

export type ViewName = keyof typeof VIEWS;
export type ViewArgs<Name extends ViewName> = Parameters<(typeof VIEWS)[Name]>[0];
export type ViewResult<Name extends ViewName> = ReturnType<(typeof VIEWS)[Name]>;

function written(
  write: (tree: Tree, links: FigureLinks) => string,
  options: WritingOptions,
  content: Content,
): Written {
  const { notePrefix } = options;
  const isRelabelled = notePrefix && content.entries().some(({ holders }) => holders.some(isLabelledNote));
  const tree = isRelabelled ? relabelNotes(content.prose(), notePrefix) : content.prose();
  const links = linkFigures(isRelabelled ? entriesOf(tree) : content.entries(), options);
  return { text: write(tree, links), figureCount: links.size };
}

function tableOf({ joinPages, position }: TableChoice, content: Content): Table {
  return tablesOf(content, joinPages)[position].leaf.table;
}

/** Kept, since each table of a long list is asked for on its own. */
function tablesOf(content: Content, joinPages: boolean): Entry<TableBlock>[] {
  const known = listedTables.get(content) ?? new Map<boolean, Entry<TableBlock>[]>();
  listedTables.set(content, known);
  const tables =
    known.get(joinPages) ??
    (joinPages && content.pages.length > 0 ? joinedTables(content) : tableEntries(content.entries()));
  known.set(joinPages, tables);
  return tables;
}

function joinedTables({ pages }: Content): Entry<TableBlock>[] {
  return joinTables(pages).map((table) => ({
    leaf: { kind: "table", table },
    holders: [],
    spot: { pageNumber: table.box?.pageNumber },
  }));
}
