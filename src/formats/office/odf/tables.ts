import { enforceLimit, type Limits } from "../../../model/limits.ts";
import type { Block } from "../../../model/tree.ts";
import { cellContent } from "../../../write/cell-content.ts";
import { type CellContent, type Edges, type GridCell, gridTable, isFilled } from "../common/grid-table.ts";
import { XmlNode } from "../common/xml-node.ts";
import { cellValue } from "../sheets/cell-value.ts";
import type { Source } from "./source.ts";

/** An empty cell or row may be repeated to the end of the sheet. In a text table, this many are kept. */
const MAX_EMPTY_REPEATS = 64;
const EMPTY_CELL = new XmlNode("table-cell");

function repeats(node: XmlNode, attribute: string): number {
  return Math.max(1, node.number(attribute) ?? 1);
}

/** Takes the cells of a table's rows, each as often as it is repeated. */
export interface CellTaker<Content extends CellContent> {
  limits: Limits;
  /** How many repeats of an empty cell are taken. */
  maxEmpty: number;
  read(cell: XmlNode): Content;
  take(content: Content, edges: Edges): void;
}

/** Gives the top of the next row. */
export function readRow<Content extends CellContent>(
  row: XmlNode,
  firstTop: number,
  taker: CellTaker<Content>,
): number {
  const rowRepeats = repeats(row, "number-rows-repeated");
  let firstLeft = 0;
  for (const node of row.children()) {
    const content = taker.read(node.name === "covered-table-cell" ? EMPTY_CELL : node);
    const colRepeats = repeats(node, "number-columns-repeated");
    const [rowSpan, colSpan] = [repeats(node, "number-rows-spanned"), repeats(node, "number-columns-spanned")];
    const most = isFilled(content) ? Number.POSITIVE_INFINITY : taker.maxEmpty;
    const [height, width] = [Math.min(rowRepeats, most), Math.min(colRepeats, most)];
    enforceLimit(taker.limits, "maxTableCells", height * width, "The size of a table");
    for (let top = firstTop; top < firstTop + height; top++) {
      for (let left = firstLeft; left < firstLeft + width; left++) {
        taker.take(content, { top, left, bottom: top + rowSpan, right: left + colSpan });
      }
    }
    firstLeft += colRepeats;
  }
  return firstTop + rowRepeats;
}

/** A cell holds its text as displayed. Some programs write only the value, or only a formula. */
export function readCell(cell: XmlNode, blocks: Block[]): CellContent {
  if (blocks.length > 0 || cell.child("p")) return cellContent(blocks);
  const value = cell.attr("string-value") ?? cell.attr("date-value") ?? cell.attr("value");
  return { value: cellValue(value ?? formulaText(cell.attr("formula") ?? "")), blocks: null };
}

/** `of:=SUM([.A1:.A2])` is typed as `=SUM(A1:A2)`. */
function formulaText(formula: string): string {
  return formula.replace(/^\w+:/, "").replace(/\[([^[\]]*)\]/g, (_, range: string) => range.replace(/(^|:)\./g, "$1"));
}

/** A table in a text document, slide or chart. */
export function readTable(table: XmlNode, source: Source): Block[] {
  const { limits } = source.pack;
  const headerRows = new Set(table.child("table-header-rows")?.children());
  const cells: GridCell[] = [];
  let firstTop = 0;
  for (const row of table.findAll("table-row")) {
    firstTop = readRow(row, firstTop, {
      limits,
      maxEmpty: MAX_EMPTY_REPEATS,
      read: (cell) => readCell(cell, source.readChildren(cell)),
      take({ value, blocks }, { top, left, bottom, right }) {
        const isHeader = headerRows.has(row) || (top === 0 && table.flag("use-first-row-styles"));
        const count = cells.push({ value, blocks, top, left, bottom, right, isHeader });
        enforceLimit(limits, "maxTableCells", count, "The size of a table");
      },
    });
  }
  return gridTable(cells, limits);
}
