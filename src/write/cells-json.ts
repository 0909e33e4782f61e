import { type Box, rounded } from "../model/geometry.ts";
import { enforceLimit, type Limits } from "../model/limits.ts";
import type { Table, TableCell } from "../model/table.ts";

/** So many items are written at a time, which bounds what is in memory twice. */
const SLICE_ITEMS = 10_000;

/** A field that a query selects. */
export interface Selection {
  alias: string;
  name: string;
  /** Those of its value, if that is an object. */
  fields?: Selection[];
}

/** A cell under the names that the API gives its fields. */
export interface CellPart extends Omit<TableCell, "blocks"> {
  pageNumber: number | null;
  tableIndex: number;
}

export function cellPart(cell: TableCell, table: Table, tableIndex: number): CellPart {
  const { row, col, rowSpan, colSpan, value, isHeader, box } = cell;
  return {
    row,
    col,
    rowSpan,
    colSpan,
    value,
    isHeader,
    box,
    tableIndex,
    pageNumber: (box ?? table.box)?.pageNumber ?? null,
  };
}

/** A sheet has millions of cells, which the server could not even receive as objects without holding up everyone. */
export function cellsJson(table: Table, tableIndex: number, fields: Selection[], limits: Limits): Uint8Array {
  return listJson(table.cells, (cell) => selectOfCell(cellPart(cell, table, tableIndex), fields), limits);
}

export function listJson<Item>(items: Item[], toValue: (item: Item) => unknown, limits: Limits): Uint8Array {
  const slices = [Buffer.from("[")];
  let bytes = 0;
  for (let start = 0; start < items.length; start += SLICE_ITEMS) {
    const json = JSON.stringify(items.slice(start, start + SLICE_ITEMS).map(toValue));
    const slice = Buffer.from((start > 0 ? "," : "") + json.slice(1, -1));
    bytes += slice.length;
    enforceLimit(limits, "maxResponseBytes", bytes, "The response's size");
    slices.push(slice);
  }
  return Buffer.concat([...slices, Buffer.from("]")]);
}

function selectOfCell(cell: CellPart, selections: Selection[]): object {
  const selected: Record<string, unknown> = {};
  for (const { alias, name, fields } of selections) {
    if (fields) selected[alias] = cell.box && selectOfBox(cell.box, fields);
    else selected[alias] = name === "__typename" ? "TableCell" : cell[name as keyof CellPart];
  }
  return selected;
}

function selectOfBox(box: Box, selections: Selection[]): object {
  return Object.fromEntries(
    selections.map(({ alias, name }) => [alias, name === "__typename" ? "Box" : rounded(box[name as keyof Box])]),
  );
}
