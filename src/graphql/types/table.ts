import type { Table, TableCell } from "../../model/table.ts";
import { tableRows } from "../../model/table.ts";
import { tableCsv, tableMarkdown } from "../../write/write-table.ts";
import { builder } from "../builder.ts";
import { BoxType } from "./geometry.ts";

interface NumberedTable extends Table {
  index: number;
}

/** Counts from 0, and again on each page. */
export function numberTables(tables: Table[]): NumberedTable[] {
  let index = 0;
  return tables.map((table, at) => {
    index = at > 0 && tables[at - 1].box?.pageNumber === table.box?.pageNumber ? index + 1 : 0;
    return { ...table, index };
  });
}

const TableCellType = builder.objectRef<TableCell & { table: NumberedTable }>("TableCell").implement({
  description: "A cell, which may cover several rows and columns.",
  fields: (t) => ({
    pageNumber: t.int({
      nullable: true,
      description: "Null in formats that have no pages.",
      resolve: ({ box, table }) => (box ?? table.box)?.pageNumber,
    }),
    tableIndex: t.int({ description: "Its table's `index`.", resolve: ({ table }) => table.index }),
    row: t.exposeInt("row", { description: "From 0." }),
    col: t.exposeInt("col", { description: "From 0." }),
    rowSpan: t.exposeInt("rowSpan", { description: "The number of rows that it covers." }),
    colSpan: t.exposeInt("colSpan", { description: "The number of columns that it covers." }),
    value: t.exposeString("value", { description: "Its text, as displayed." }),
    isHeader: t.exposeBoolean("isHeader", { description: "True in a header row." }),
    box: t.expose("box", { type: BoxType, nullable: true, description: "Null in formats that have no pages." }),
  }),
});

export const TableType = builder.objectRef<NumberedTable>("Table").implement({
  description: "A table on a page or in a document, or a spreadsheet's sheet.",
  fields: (t) => ({
    index: t.exposeInt("index", { description: "From 0. Starts again on each page." }),
    pageNumber: t.int({
      nullable: true,
      description: "Where it starts. Null in formats that have no pages.",
      resolve: ({ box }) => box?.pageNumber,
    }),
    box: t.expose("box", { type: BoxType, nullable: true, description: "Null in formats that have no pages." }),
    rowCount: t.exposeInt("rowCount", { description: "Rows of the grid, headers included." }),
    colCount: t.exposeInt("colCount", { description: "Columns of the grid." }),
    cells: t.field({
      type: [TableCellType],
      description: "One entry for each cell, a merged one once.",
      resolve: (table) => table.cells.map((cell) => ({ ...cell, table })),
    }),
    rows: t.field({
      type: t.listRef(t.listRef("String", { nullable: true })),
      description: "The grid. An empty cell is an empty string; a slot covered by a merged cell is null.",
      resolve: tableRows,
    }),
    csv: t.string({ description: "Safe to open in a spreadsheet: formula-like text stays text.", resolve: tableCsv }),
    markdown: t.string({ description: "GFM, or an HTML table where cells span.", resolve: tableMarkdown }),
  }),
});
