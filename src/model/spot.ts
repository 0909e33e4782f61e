import type { Group } from "./tree.ts";

/** Where in one file something stands. */
export interface Spot {
  pageNumber?: number;
  slideNumber?: number;
  sheetName?: string;
}

export function spotOf(group: Group): Spot {
  if (group.kind === "sheet") return { sheetName: group.name };
  return group.kind === "page" ? { pageNumber: group.number } : { slideNumber: group.number };
}
