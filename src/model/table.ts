import type { Box } from "./geometry.ts";
import type { Block } from "./tree.ts";

export interface TableCell {
  row: number;
  col: number;
  rowSpan: number;
  colSpan: number;
  /** Its plain text. */
  value: string;
  /** Its content, where that is more than `value` says: formatting, a link, a list, a table. */
  blocks: Block[] | null;
  isHeader: boolean;
  box: Box | null;
}

export interface Table {
  rowCount: number;
  colCount: number;
  /** Row by row. Every slot of the grid is covered by exactly one cell. */
  cells: TableCell[];
  box: Box | null;
  /** For a table that was found on a page. */
  columns?: ColumnExtent[];
}

/** How far a column's text reaches, in the direction that it is read. */
export interface ColumnExtent {
  x0: number;
  x1: number;
}

/** The grid, with null in each slot that a merged cell covers. */
export function tableRows(table: Table): (string | null)[][] {
  const rows = Array.from({ length: table.rowCount }, () => new Array<string | null>(table.colCount).fill(null));
  for (const cell of table.cells) rows[cell.row][cell.col] = cell.value;
  return rows;
}

/** How many rows at the top hold nothing but header cells. */
export function headerRowCount(table: Table): number {
  return table.cells.find((cell) => !cell.isHeader)?.row ?? table.rowCount;
}
