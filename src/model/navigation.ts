import type { Box } from "./geometry.ts";

export interface Link {
  url: string | null;
  targetPage: number | null;
  text: string | null;
  box: Box;
}

export interface OutlineItem {
  title: string;
  /** From 1. */
  level: number;
  pageNumber: number | null;
}
