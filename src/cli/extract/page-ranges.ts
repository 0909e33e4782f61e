import { InvalidArgumentError } from "commander";

export interface PageRange {
  from: number;
  /** Absent for "to the end". */
  to?: number;
}

export function parsePageRanges(text: string): PageRange[] {
  return text.split(",").map((range) => {
    const [, first, dash, last] = /^\s*(\d{1,9})\s*(?:([-–])\s*(\d{1,9})?)?\s*$/.exec(range) ?? [];
    const from = Number(first);
    const to = dash && !last ? undefined : Number(last ?? first);
    if (from >= 1 && (to ?? from) >= from) return { from, to };
    throw new InvalidArgumentError("Give pages from 1, as in 1-3,7,10-.");
  });
}
