import { placeOf, type TableHandle } from "../../documents/parts.ts";
import type { TableChoice } from "../../workers/child/views.ts";
import type { CellPart } from "../../write/cells-json.ts";
import { builder } from "../builder.ts";
import { answerWithJson, takesJson } from "../guard-resolvers.ts";
import { selectedFields } from "../selection.ts";
import { BoxType } from "./geometry.ts";
import { PlaceType } from "./place.ts";

export function choiceOf({ joinPages, position }: TableHandle): TableChoice {
  return { joinPages, position };
}

// A field added here also needs its value in CellPart.
const TableCellType = builder.objectRef<CellPart>("TableCell").implement({
  description: "A cell, which may cover several rows and columns.",
  fields: (t) => ({
    pageNumber: t.exposeInt("pageNumber", { nullable: true, description: "Null in formats that have no pages." }),
    tableIndex: t.exposeInt("tableIndex", { description: "Its table's `index`." }),
    row: t.exposeInt("row", { description: "From 0." }),
    col: t.exposeInt("col", { description: "From 0." }),
    rowSpan: t.exposeInt("rowSpan", { description: "The number of rows that it covers." }),
    colSpan: t.exposeInt("colSpan", { description: "The number of columns that it covers." }),
    value: t.exposeString("value", { description: "Its text, as displayed." }),
    isHeader: t.exposeBoolean("isHeader", { description: "True in a header row." }),
    box: t.expose("box", { type: BoxType, nullable: true, description: "Null in formats that have no pages." }),
  }),
});

export const TableType = builder.objectRef<TableHandle>("Table").implement({
  description: "A table on a page, in a document or on a spreadsheet's sheet.",
  fields: (t) => ({
    index: t.exposeInt("index", { description: "From 0. Starts again on each page." }),
    pageNumber: t.int({
      nullable: true,
      description: "Where it starts. Null in formats that have no pages.",
      resolve: ({ spot }) => spot.pageNumber,
    }),
    place: t.field({ type: PlaceType, description: "Where it starts.", resolve: placeOf }),
    box: t.expose("box", { type: BoxType, nullable: true, description: "Null in formats that have no pages." }),
    caption: t.exposeString("caption", { nullable: true, description: "The caption that stands beside it." }),
    rowCount: t.exposeInt("rowCount", { description: "Rows of the grid, headers included." }),
    colCount: t.exposeInt("colCount", { description: "Columns of the grid." }),
    cells: t.field({
      type: [TableCellType],
      description: "One entry for each cell, a merged one once.",
      async resolve(table, _, context, info) {
        const choice = { ...choiceOf(table), index: table.index };
        if (!takesJson(context, info)) return table.content.write("tableCells", choice);
        const json = await table.content.write("tableCellsJson", { ...choice, fields: selectedFields(info) });
        answerWithJson(context, info, () => json);
        return [];
      },
    }),
    rows: t.field({
      type: t.listRef(t.listRef("String", { nullable: true })),
      description: "The grid. An empty cell is an empty string; a slot covered by a merged cell is null.",
      async resolve(table, _, context, info) {
        if (!takesJson(context, info)) return table.content.write("tableRows", choiceOf(table));
        const json = await table.content.write("tableRowsJson", choiceOf(table));
        answerWithJson(context, info, () => json);
        return [];
      },
    }),
    csv: t.string({
      description: "Safe to open in a spreadsheet: formula-like text stays text.",
      resolve: (table) => table.content.write("tableCsv", choiceOf(table)),
    }),
    markdown: t.string({
      description: "GFM, or an HTML table where cells span or hold a table or a listing.",
      resolve: (table) =>
        table.content.write("tableMarkdown", { ...choiceOf(table), pageNumber: table.content.pageNumber }),
    }),
  }),
});
