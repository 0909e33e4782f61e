import type { Element } from "../../../model/element.ts";
import type { Limits } from "../../../model/limits.ts";
import { type GridCell, gridTable, joinLines } from "./grid-table.ts";

export interface RowCell {
  value: string;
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
    for (const { value, left, right, continues } of row) {
      const merged = continues && (continues === "above" ? this.above.get(left) : previous);
      const cell = merged ?? { value, top, left, bottom: 0, right, isHeader };
      if (!merged) this.cells.push(cell);
      else cell.value = joinLines(cell.value, value);
      cell.bottom = top + 1;
      cell.right = Math.max(cell.right, right);
      current.set(cell.left, cell);
      previous = cell;
    }
    this.above = current;
  }

  elements(limits: Limits, tolerance = 0): Element[] {
    return gridTable(this.cells, limits, tolerance);
  }
}
