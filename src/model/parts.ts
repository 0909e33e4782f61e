import type { Box } from "./geometry.ts";
import type { Spot } from "./spot.ts";
import type { PictureSource, Script } from "./tree.ts";

// What callers read of a tree. Each is small, and what is large about it is written when it is asked for.

export type ElementKind =
  | "HEADING"
  | "PARAGRAPH"
  | "LIST_ITEM"
  | "QUOTE"
  | "TABLE"
  | "FIGURE"
  | "FORMULA"
  | "CAPTION"
  | "CODE"
  | "FOOTNOTE"
  | "SPEAKER_NOTE"
  | "COMMENT"
  | "PAGE_HEADER"
  | "PAGE_FOOTER"
  | "LINE_NUMBERS"
  | "WATERMARK";

export interface ElementPart {
  kind: ElementKind;
  /** Absent for a table, whose text is that of all its cells. */
  text?: string;
  spot: Spot;
  box?: Box;
  level?: number;
  marker?: string;
  latex?: string;
  table?: TablePart;
  figure?: FigurePart;
}

export interface RunPart {
  text: string;
  bold: boolean;
  italic: boolean;
  code: boolean;
  struck: boolean;
  script?: Script;
  url?: string;
  latex?: string;
}

export interface TablePart {
  /** Among the tables that were listed together, from 0. */
  position: number;
  rowCount: number;
  colCount: number;
  box: Box | null;
  spot: Spot;
  caption: string | null;
}

export interface FigurePart {
  source: PictureSource;
  box: Box | null;
  spot: Spot;
  caption: string | null;
  description: string | null;
  labels: string;
}

export interface Chunk {
  id: string;
  markdown: string;
  text: string;
  headings: string[];
  boxes: Box[];
  /** Where it starts. */
  spot: Spot;
}

export interface SearchHit {
  text: string;
  context: string;
  boxes: Box[];
  spot: Spot;
  /** Orders it among the hits: the index of each member on the way, its page or section, and its place there. */
  position: number[];
}
