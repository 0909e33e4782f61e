import type { Block, TextStyle } from "../../../model/tree.ts";
import type { Edges } from "../common/grid-table.ts";

/** The style of a whole cell, or its content where that has several. */
export type CellFormat = TextStyle | Block[] | undefined;

/** The cells of a row from left to right. Only a place that a merged cell covers has an empty value. */
export interface Row {
  top: number;
  cols: number[];
  values: string[];
  formats: CellFormat[];
}

/** The rows of a sheet that hold anything. A row is made when it is asked for, so a long sheet is held only once. */
export interface Rows {
  count: number;
  topOf(index: number): number;
  at(index: number): Row;
  mergeAt(top: number, left: number): Edges | undefined;
}

/** Indexes of rows. `to` is the first that is not in it. */
export interface Span {
  from: number;
  to: number;
}

export function filterCells({ top, cols, values, formats }: Row, keep: (col: number, value: string) => boolean): Row {
  const isKept = (_: unknown, at: number): boolean => keep(cols[at], values[at]);
  return { top, cols: cols.filter(isKept), values: values.filter(isKept), formats: formats.filter(isKept) };
}

/** Without the places that merged cells cover. */
export function filledCells(rows: Rows, index: number): Row {
  const row = rows.at(index);
  return row.values.includes("") ? filterCells(row, (_, value) => value !== "") : row;
}

/** The columns from `left` to before `right`, as a sheet of their own. */
export function sliceColumns(rows: Rows, { from, to }: Span, left: number, right: number): Rows {
  const isInside = (col: number): boolean => col >= left && col < right;
  const indexes: number[] = [];
  for (let index = from; index < to; index++) if (rows.at(index).cols.some(isInside)) indexes.push(index);
  return {
    count: indexes.length,
    topOf: (index) => rows.topOf(indexes[index]),
    at: (index) => filterCells(rows.at(indexes[index]), isInside),
    mergeAt: (top, col) => rows.mergeAt(top, col),
  };
}
