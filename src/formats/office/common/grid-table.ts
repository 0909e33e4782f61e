import { paragraphOf } from "../../../model/blocks.ts";
import { enforceLimit, type Limits } from "../../../model/limits.ts";
import { partitionPoint } from "../../../model/partition-point.ts";
import type { TableCell } from "../../../model/table.ts";
import type { TableBlock } from "../../../model/tree.ts";

export type CellContent = Pick<TableCell, "value" | "blocks">;

/** In any unit. `bottom` and `right` are where the next cells start. */
export interface Edges {
  top: number;
  left: number;
  bottom: number;
  right: number;
}

export interface GridCell extends CellContent, Edges {
  isHeader: boolean;
}

export function isFilled({ value, blocks }: CellContent): boolean {
  return value !== "" || blocks !== null;
}

/**
 * A table with a row or column wherever a cell starts, so that gaps cost nothing. Edges within `tolerance` are one.
 * Gives none when every cell is empty.
 */
export function gridTable(cells: GridCell[], limits: Limits, tolerance = 0): TableBlock[] {
  if (!cells.some(isFilled)) return [];
  const edges = (side: keyof Edges): Set<number> => new Set(cells.map((cell) => cell[side]));
  const grid = new GridBuilder(edges("top"), edges("left"), limits, tolerance);
  for (const cell of cells.toSorted((a, b) => a.top - b.top)) grid.add(cell);
  return [grid.finish()];
}

/** Cells that overlap become one, which keeps the content of both. */
export function addContent(cell: CellContent, more: CellContent): void {
  if (!isFilled(more)) return;
  if (cell.blocks || more.blocks) {
    cell.blocks = (cell.blocks ?? paragraphOf(cell.value)).concat(more.blocks ?? paragraphOf(more.value));
  }
  cell.value = cell.value && more.value ? `${cell.value}\n${more.value}` : cell.value || more.value;
}

/** Takes cells from the top down and holds one row of them, so that a long sheet is in memory only once. */
export class GridBuilder {
  private readonly rows: GridLines;
  private readonly cols: GridLines;
  private readonly cells: TableCell[] = [];
  private readonly line: (GridCell | undefined)[];
  private readonly covering: (TableCell | undefined)[];
  private readonly freeFromRow: Uint32Array;
  private row = 0;

  constructor(tops: Iterable<number>, lefts: Iterable<number>, limits: Limits, tolerance = 0) {
    this.rows = new GridLines(tops, 0);
    this.cols = new GridLines(lefts, tolerance);
    enforceLimit(limits, "maxTableCells", this.rows.count * this.cols.count, "The size of a table");
    this.line = new Array(this.cols.count).fill(undefined);
    this.covering = new Array(this.cols.count).fill(undefined);
    this.freeFromRow = new Uint32Array(this.cols.count);
  }

  add(cell: GridCell): void {
    this.placeRowsBefore(this.rows.indexOf(cell.top));
    const col = this.cols.indexOf(cell.left);
    const other = this.line[col];
    const start = other ? { ...cell, value: other.value, blocks: other.blocks } : cell;
    if (other) addContent(start, cell);
    this.line[col] = start;
  }

  finish(): TableBlock {
    this.placeRowsBefore(this.rows.count);
    const table = { rowCount: this.rows.count, colCount: this.cols.count, cells: this.cells, box: null };
    return { kind: "table", table };
  }

  private placeRowsBefore(end: number): void {
    for (; this.row < end; this.row++) {
      const isHeader = this.line.some((cell) => cell?.isHeader);
      for (let col = 0; col < this.cols.count; col++) {
        const start = this.line[col];
        const cover = this.covering[col];
        if (!cover || this.freeFromRow[col] <= this.row) this.place(start, col, isHeader);
        else if (start && start.value !== cover.value) addContent(cover, start);
        this.line[col] = undefined;
      }
    }
  }

  private place(start: GridCell | undefined, col: number, isHeader: boolean): void {
    const { row, covering, freeFromRow } = this;
    const rowSpan = start ? Math.max(1, this.rows.indexOf(start.bottom) - row) : 1;
    const [value, blocks] = [start?.value ?? "", start?.blocks ?? null];
    const cell = { row, col, rowSpan, colSpan: 0, value, blocks, isHeader, box: null };
    const end = start ? this.cols.indexOf(start.right) : 0;
    do {
      covering[col + cell.colSpan] = cell;
      freeFromRow[col + cell.colSpan++] = row + rowSpan;
    } while (col + cell.colSpan < end && freeFromRow[col + cell.colSpan] <= row);
    this.cells.push(cell);
  }
}

class GridLines {
  readonly count: number;
  private readonly lines: number[] = [];
  private readonly tolerance: number;
  /** Cells mostly come in order, so the answer is mostly this one or a neighbour. */
  private last = 0;

  constructor(edges: Iterable<number>, tolerance: number) {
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
    if (this.starts(this.last - 1, position)) return --this.last;
    this.last = partitionPoint(this.count, (index) => this.lines[index] < position - this.tolerance);
    return this.last;
  }

  private starts(index: number, position: number): boolean {
    return index >= 0 && index < this.count && this.lines[index] === position;
  }
}
