import { DEFAULT_LIMITS, enforceLimit, type Limits } from "./limits.ts";
import type { Table, TableCell } from "./table.ts";

interface CellInput {
  value: string;
  blocks?: TableCell["blocks"];
  rowSpan?: number;
  colSpan?: number;
  isHeader?: boolean;
}

/** The widest span that HTML allows. */
const MAX_COL_SPAN = 1000;

/**
 * Places cells as HTML does: each takes the next slot that no span from above covers.
 * Spans stop at the table's edge or at another cell, and short rows are padded.
 */
export function buildTable(rows: readonly (readonly CellInput[])[], limits: Limits = DEFAULT_LIMITS): Table {
  const placed = placeRows(rows, limits);
  const colCount = placed.reduce((count, row) => Math.max(count, (row.at(-1)?.col ?? -1) + 1), 0);
  return { rowCount: colCount ? rows.length : 0, colCount, cells: padRows(placed, colCount), box: null };
}

function placeRows(rows: readonly (readonly CellInput[])[], limits: Limits): TableCell[][] {
  const freeFromRow: number[] = [];
  let width = 0;
  return rows.map((inputs, row) => {
    let col = 0;
    return inputs.map(({ value, blocks = null, isHeader = false, ...spans }) => {
      while (freeFromRow[col] > row) col++;
      if (col >= width) {
        width = col + 1;
        enforceLimit(limits, "maxTableCells", width * rows.length, "The size of a table");
      }
      const rowSpan = clampSpan(spans.rowSpan, rows.length - row);
      const start = col;
      const end = start + clampSpan(spans.colSpan, MAX_COL_SPAN);
      while (col < end && !(freeFromRow[col] > row)) freeFromRow[col++] = row + rowSpan;
      return { row, col: start, rowSpan, colSpan: col - start, value, blocks, isHeader, box: null };
    });
  });
}

function clampSpan(span: number | undefined, most: number): number {
  return span !== undefined && span > 1 ? Math.min(Math.floor(span), most) : 1;
}

function padRows(placed: TableCell[][], colCount: number): TableCell[] {
  const freeFromRow = new Uint32Array(colCount);
  const cells: TableCell[] = [];
  placed.forEach((given, row) => {
    const isHeader = given.length > 0 && given.every((cell) => cell.isHeader);
    for (let col = 0, next = 0; col < colCount; col++) {
      if (freeFromRow[col] > row) continue;
      const cell = given[next++] ?? { row, col, rowSpan: 1, colSpan: 1, value: "", blocks: null, isHeader, box: null };
      cell.colSpan = Math.min(cell.colSpan, colCount - col);
      for (let offset = 0; offset < cell.colSpan; offset++) freeFromRow[col + offset] = row + cell.rowSpan;
      cells.push(cell);
    }
  });
  return cells;
}
