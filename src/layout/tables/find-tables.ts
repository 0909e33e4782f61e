import type { Table } from "../../model/element.ts";
import type { PageContent, Word } from "../../model/page-content.ts";

export interface FoundTable {
  table: Table;
  /** The words that the table took from the page, in cell order. */
  words: Word[];
}

export function findTables(_content: PageContent): FoundTable[] {
  return [];
}
