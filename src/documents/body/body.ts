import type { Chunk, SearchHit } from "../../model/parts.ts";
import type { Written } from "../../workers/child/views.ts";
import type { ChunkOptions } from "../../write/chunks/options.ts";
import type { Stretch } from "../../write/search/hits.ts";
import type { Query } from "../../write/search/matcher.ts";
import type { Content } from "../content.ts";
import { figureUrlsOf, type SignImage } from "../figures.ts";
import type { Omission } from "../omissions.ts";
import {
  type ElementHandle,
  elementsIn,
  type FigureHandle,
  figuresIn,
  type Held,
  type HeldAnnotation,
  heldBy,
  type TableHandle,
  tablesIn,
} from "../parts.ts";

export type Markup = "markdown" | "html";

export interface MarkupOptions {
  figuresBefore?: number;
  notePrefix?: string;
  /** Gives pictures their URLs. */
  sign?: SignImage;
}

/** A whole document's content, whether it lies on pages, flows, or is spread over members. */
export interface Body {
  text(): Promise<string>;
  search(query: Query, stretch: Stretch): Promise<Held<SearchHit>[]>;
  hitCount(query: Query): Promise<number>;
  annotations(): Promise<HeldAnnotation[]>;
  omissions(): Promise<Omission[]>;
  markup(markup: Markup, options: MarkupOptions): Promise<Written>;
  elements(): Promise<ElementHandle[]>;
  tables(joinPages: boolean): Promise<TableHandle[]>;
  figures(): Promise<FigureHandle[]>;
  chunks(options: ChunkOptions): Promise<Held<Chunk>[]>;
}

/** The part of a body that is written from one tree. */
export function writtenFrom(
  content: Content,
): Omit<Body, "text" | "search" | "hitCount" | "annotations" | "omissions"> {
  return {
    async markup(markup, { figuresBefore, notePrefix, sign }) {
      const figureUrls = sign && (await figureUrlsOf(await figuresIn(content), sign));
      return content.write(markup, { figuresBefore, notePrefix, figureUrls });
    },
    elements: () => elementsIn(content),
    tables: (joinPages) => tablesIn(content, joinPages),
    figures: () => figuresIn(content),
    chunks: async (options) => heldBy(content.document, await content.write("chunks", options)),
  };
}

export function joinBlocks(blocks: string[]): string {
  return blocks.filter(Boolean).join("\n\n");
}
