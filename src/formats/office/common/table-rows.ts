import type { Limits } from "../../../model/limits.ts";
import type { TableBlock } from "../../../model/tree.ts";
import { addContent, type CellContent, type GridCell, gridTable } from "./grid-table.ts";

export interface RowCell extends CellContent {
  left: number;
  right: number;
  /** The side of the merged cell that this one only continues. */
  continues?: "above" | "left";
}

/** Collects a table as Word describes one: row by row, a merged cell repeated in each slot that it covers. */
export class TableRows {
  private readonly cells: GridCell[] = [];
  private above = new Map<number, GridCell>();
  private rowCount = 0;

  addRow(row: RowCell[], isHeader: boolean): void {
    const top = this.rowCount++;
    const current = new Map<number, GridCell>();
    let previous: GridCell | undefined;
    for (const { value, blocks, left, right, continues } of row) {
      const merged = continues && (continues === "above" ? this.above.get(left) : previous);
      const cell = merged ?? { value, blocks, top, left, bottom: 0, right, isHeader };
      if (!merged) this.cells.push(cell);
      else addContent(cell, { value, blocks });
      cell.bottom = top + 1;
      cell.right = Math.max(cell.right, right);
      current.set(cell.left, cell);
      previous = cell;
    }
    this.above = current;
  }

  finish(limits: Limits, tolerance = 0): TableBlock[] {
    return gridTable(this.cells, limits, tolerance);
  }
}
