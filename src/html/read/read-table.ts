import { buildTable } from "../../model/build-table.ts";
import type { Block, TextStyle } from "../../model/tree.ts";
import { cellContent } from "../../write/cell-content.ts";
import { type HtmlNode, isNode } from "../markup/node.ts";
import { cellsOf, rowsOf, spanOf } from "./data-table.ts";
import type { ReadInside, Reading } from "./reading.ts";
import { styleInside } from "./style.ts";

/** A table of data, after its caption. */
export function readTable(table: HtmlNode, style: TextStyle, reading: Reading, readInside: ReadInside): Block[] {
  const captions = table.children.filter((child) => isNode(child) && child.tag === "caption");
  const rows = rowsOf(table)
    .filter((row) => !reading.isLeftOut(row))
    .map((row) => {
      const rowStyle = styleInside(row, style);
      return cellsOf(row).map((cell) => ({
        ...cellContent(readInside(cell, styleInside(cell, rowStyle))),
        rowSpan: spanOf(cell, "rowspan"),
        colSpan: spanOf(cell, "colspan"),
        isHeader: cell.tag === "th" || row.parent?.tag === "thead",
      }));
    });
  const blocks = readInside(table, style, captions);
  const isFilled = rows.some((row) => row.some((cell) => cell.value || cell.blocks));
  return isFilled ? [...blocks, { kind: "table", table: buildTable(rows, reading.limits) }] : blocks;
}
