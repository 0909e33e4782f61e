import { tableElement } from "../../../model/build-table.ts";
import type { Element } from "../../../model/element.ts";
import { enforceLimit, type Limits } from "../../../model/limits.ts";
import { partitionPoint } from "../../../model/partition-point.ts";
import type { TableCell } from "../../../model/table.ts";

/** A cell by its edges, in any unit. `bottom` and `right` are where the next cells start. */
export interface GridCell {
  value: string;
  top: number;
  left: number;
  bottom: number;
  right: number;
  isHeader: boolean;
}

/**
 * A table with a row or column wherever a cell starts, so that gaps cost nothing. Edges within `tolerance` are one.
 * Gives no element when every cell is empty.
 */
export function gridTable(source: GridCell[], limits: Limits, tolerance = 0): Element[] {
  if (!source.some((cell) => cell.value)) return [];
  const rows = new GridLines(source, "top", 0);
  const cols = new GridLines(source, "left", tolerance);
  enforceLimit(limits, "maxTableCells", rows.count * cols.count, "The size of a table");

  const starts = new Array<GridCell | undefined>(rows.count * cols.count);
  for (const cell of source) {
    const slot = rows.indexOf(cell.top) * cols.count + cols.indexOf(cell.left);
    const other = starts[slot];
    starts[slot] = other ? { ...cell, value: joinLines(other.value, cell.value) } : cell;
  }
  return [
    tableElement({ rowCount: rows.count, colCount: cols.count, cells: placeCells(starts, rows, cols), box: null }),
  ];
}

function placeCells(starts: (GridCell | undefined)[], rows: GridLines, cols: GridLines): TableCell[] {
  const cells: TableCell[] = [];
  const covering = new Array<TableCell | undefined>(cols.count);
  const freeFromRow = new Uint32Array(cols.count);
  for (let row = 0; row < rows.count; row++) {
    const line = starts.slice(row * cols.count, (row + 1) * cols.count);
    const isHeader = line.some((cell) => cell?.isHeader);
    for (let col = 0; col < cols.count; col++) {
      const start = line[col];
      const cover = covering[col];
      if (cover && freeFromRow[col] > row) {
        if (start?.value && start.value !== cover.value) cover.value = joinLines(cover.value, start.value);
        continue;
      }
      const rowSpan = start ? Math.max(1, rows.indexOf(start.bottom) - row) : 1;
      const cell = { row, col, rowSpan, colSpan: 0, value: start?.value ?? "", blocks: null, isHeader, box: null };
      const end = start ? cols.indexOf(start.right) : 0;
      do {
        covering[col + cell.colSpan] = cell;
        freeFromRow[col + cell.colSpan++] = row + rowSpan;
      } while (col + cell.colSpan < end && freeFromRow[col + cell.colSpan] <= row);
      cells.push(cell);
    }
  }
  return cells;
}

/** Cells that overlap become one, which keeps the text of both. */
export function joinLines(first: string, second: string): string {
  return first && second ? `${first}\n${second}` : first || second;
}

class GridLines {
  readonly count: number;
  private readonly lines: number[] = [];
  private readonly tolerance: number;
  /** Cells mostly come in order, so the answer is mostly this one or the next. */
  private last = 0;

  constructor(cells: GridCell[], edge: "top" | "left", tolerance: number) {
    const edges = new Set<number>();
    for (const cell of cells) edges.add(cell[edge]);
    for (const position of Float64Array.from(edges).sort()) {
      if (position - (this.lines.at(-1) ?? Number.NEGATIVE_INFINITY) > tolerance) this.lines.push(position);
    }
    this.count = this.lines.length;
    this.tolerance = tolerance;
  }

  /** The number of lines before a position. */
  indexOf(position: number): number {
    if (this.starts(this.last, position)) return this.last;
    if (this.starts(this.last + 1, position)) return ++this.last;
    this.last = partitionPoint(this.count, (index) => this.lines[index] < position - this.tolerance);
    return this.last;
  }

  private starts(index: number, position: number): boolean {
    return index < this.count && this.lines[index] === position;
  }
}
