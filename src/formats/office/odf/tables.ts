import type { Element } from "../../../model/element.ts";
import { enforceLimit } from "../../../model/limits.ts";
import { type GridCell, gridTable } from "../common/grid-table.ts";
import { flatten } from "../common/text-element.ts";
import type { XmlNode } from "../common/xml-node.ts";
import { Sheet } from "../sheets/sheet.ts";
import type { Content } from "./content.ts";

/** An empty cell or row may be repeated to the end of the sheet. In a text table, this many are kept. */
const MAX_EMPTY_REPEATS = 64;

function repeats(node: XmlNode, attribute: string): number {
  return Math.max(1, node.number(attribute) ?? 1);
}

/** Calls `visit` for each filled cell of a row, and for up to `maxEmpty` repeats of an empty one. Gives the next row. */
function readRow(
  row: XmlNode,
  firstTop: number,
  content: Content,
  maxEmpty: number,
  visit: (cell: GridCell) => void,
): number {
  const rowRepeats = repeats(row, "number-rows-repeated");
  let firstLeft = 0;
  for (const node of row.children()) {
    const value = node.name === "covered-table-cell" ? "" : cellText(node, content);
    const colRepeats = repeats(node, "number-columns-repeated");
    const [rowSpan, colSpan] = [repeats(node, "number-rows-spanned"), repeats(node, "number-columns-spanned")];
    const most = value ? Number.POSITIVE_INFINITY : maxEmpty;
    const [height, width] = [Math.min(rowRepeats, most), Math.min(colRepeats, most)];
    enforceLimit(content.pack.limits, "maxTableCells", height * width, "The size of a table");
    for (let top = firstTop; top < firstTop + height; top++) {
      for (let left = firstLeft; left < firstLeft + width; left++) {
        visit({ value, top, left, bottom: top + rowSpan, right: left + colSpan, isHeader: false });
      }
    }
    firstLeft += colRepeats;
  }
  return firstTop + rowRepeats;
}

/** A cell holds its text as displayed. Some programs write only the value. */
function cellText(cell: XmlNode, content: Content): string {
  if (cell.content.length > 0) return flatten(content.readChildren(cell));
  return cell.attr("string-value") ?? cell.attr("date-value") ?? cell.attr("value") ?? "";
}

/** A table in a text document, slide or chart. */
export function readTable(table: XmlNode, content: Content): Element[] {
  const { limits } = content.pack;
  const headerRows = new Set(table.child("table-header-rows")?.children());
  const cells: GridCell[] = [];
  let top = 0;
  for (const row of table.findAll("table-row")) {
    top = readRow(row, top, content, MAX_EMPTY_REPEATS, (cell) => {
      cell.isHeader = headerRows.has(row) || (cell.top === 0 && table.flag("use-first-row-styles"));
      enforceLimit(limits, "maxTableCells", cells.push(cell), "The size of a table");
    });
  }
  return gridTable(cells, limits);
}

/** Takes a spreadsheet's rows as they are parsed. */
export class SheetRows {
  private readonly content: Content;
  private readonly sheet: Sheet;
  private top = 0;

  constructor(content: Content) {
    this.content = content;
    this.sheet = new Sheet(content.pack.limits);
  }

  add(row: XmlNode): void {
    this.top = readRow(row, this.top, this.content, 0, ({ value, top, left, bottom, right }) => {
      this.sheet.add(top, left, value);
      if (bottom - top > 1 || right - left > 1) this.sheet.merge({ top, left, bottom, right });
    });
  }

  /** `table` is what remains of the sheet without its rows. */
  elements(table: XmlNode): Element[] {
    return this.sheet.elements(
      table.attr("name"),
      this.content.readChildren(table).concat(this.content.asides.takeComments()),
    );
  }
}
