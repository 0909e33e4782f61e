import { overlap, type Retrieval } from "./basics.ts";

export interface Cell {
  row: number;
  col: number;
  rowSpan: number;
  colSpan: number;
  value: string;
}

type Axis = "row" | "col";

function neighbours(cell: Cell, cells: Cell[], along: Axis): Set<Cell> {
  const across = along === "row" ? "col" : "row";
  const found = new Set<Cell>();
  for (let line = cell[across]; line < cell[across] + cell[`${across}Span`]; line++) {
    const later = cells.filter(
      (other) => other[along] > cell[along] && other[across] <= line && line < other[across] + other[`${across}Span`],
    );
    if (later.length) found.add(later.reduce((near, other) => (other[along] < near[along] ? other : near)));
  }
  return found;
}

function lettersAndDigits(text: string): string {
  return text
    .normalize("NFKC")
    .replace(/[^\p{L}\p{N}]/gu, "")
    .toUpperCase();
}

/** Each non-blank cell paired with its nearest non-blank neighbours to the right and below. */
function adjacencies(cells: Cell[]): string[] {
  const filled = cells.map((cell) => ({ ...cell, value: lettersAndDigits(cell.value) })).filter((cell) => cell.value);
  return (["col", "row"] as const).flatMap((along) =>
    filled.flatMap((cell) =>
      [...neighbours(cell, filled, along)].map((other) => `${along}:${cell.value}>${other.value}`),
    ),
  );
}

/** ICDAR 2013's adjacency relations, pooled over a document's tables: detection and structure together. */
export function tableScores(truth: Cell[][], predicted: Cell[][]): Retrieval {
  return overlap(truth.flatMap(adjacencies), predicted.flatMap(adjacencies));
}
