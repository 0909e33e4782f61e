import { boundsOf, type Rect } from "../../model/geometry.ts";
import type { FoundTable } from "../tables/find-tables.ts";
import { onPage } from "./frame.ts";
import type { Line } from "./line.ts";
import type { Region } from "./order-regions.ts";

/** Where running headers and footers stand. A stamp is written along the side. */
export type Margin = "top" | "bottom" | "side";

/** A paragraph or a table. Its bounds are in the frame of the page's main text. */
export interface Passage extends Rect {
  /** Empty for a table. */
  lines: Line[];
  table: FoundTable | undefined;
  margin: Margin | undefined;
  /** Whether it is written in another direction than the page's main text. */
  isTurned: boolean;
  isFootnote: boolean;
}

/** Passages that follow one another down a column. */
export interface Stack extends Region {
  passages: Passage[];
}

export function makePassage(
  { x0, top, x1, bottom }: Rect,
  lines: Line[],
  isTurned = false,
  table?: FoundTable,
): Passage {
  return { x0, top, x1, bottom, lines, table, margin: undefined, isTurned, isFootnote: false };
}

export function makeStack(passages: Passage[], drawn: number, isProse: boolean): Stack {
  const { x0, top, x1, bottom } = boundsOf(passages);
  return { x0, top, x1, bottom, passages, drawn, isProse };
}

/** The bounds of the lines' words on the page as displayed. */
export function pageBounds(lines: Line[]): Rect {
  return boundsOf(lines.map(({ words }) => boundsOf(words[0].source ? words.map(onPage) : words)));
}

export function isUnder(lower: Rect, upper: Rect): boolean {
  return lower.top > upper.top && lower.x0 < upper.x1 && lower.x1 > upper.x0;
}
