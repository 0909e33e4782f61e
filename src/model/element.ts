import type { Box } from "./geometry.ts";
import type { Table } from "./table.ts";

export type ElementKind =
  "HEADING" | "PARAGRAPH" | "LIST_ITEM" | "TABLE" | "CAPTION" | "CODE" | "FOOTNOTE" | "PAGE_HEADER" | "PAGE_FOOTER";

/** A stretch of an element's text with one formatting. */
export interface TextRun {
  text: string;
  bold?: boolean;
  italic?: boolean;
  code?: boolean;
  href?: string;
}

/** The one model that text, Markdown, tables and chunks are written from, for every format. */
export interface Element {
  kind: ElementKind;
  /** Plain text, without a list item's marker. */
  text: string;
  /** The same text with its formatting, where the format has any. */
  runs?: TextRun[];
  /** A heading's rank or a list item's depth, from 1. */
  level?: number;
  /** A list item's marker as shown: "•", "3." or "b)". */
  marker?: string;
  /** Of code. */
  language?: string;
  table?: Table;
  /** Empty in formats that have no pages. */
  boxes: Box[];
}

export interface Chunk {
  markdown: string;
  headings: string[];
  boxes: Box[];
}
