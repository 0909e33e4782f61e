import type { Chunk, SearchHit } from "../../model/element.ts";
import type { Table } from "../../model/table.ts";

/** A whole document's content, whether it lies on pages, flows, or is spread over members. */
export interface Body {
  text(): Promise<string>;
  markdown(): Promise<string>;
  tables(joinPages: boolean): Promise<Table[]>;
  search(query: string, first: number): Promise<SearchHit[]>;
  chunks(maxChars: number): Promise<Chunk[]>;
}

export function joinBlocks(blocks: string[]): string {
  return blocks.filter(Boolean).join("\n\n");
}
