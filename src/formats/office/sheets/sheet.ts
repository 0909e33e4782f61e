import type { Element } from "../../../model/element.ts";
import { enforceLimit, type Limits } from "../../../model/limits.ts";
import { type GridCell, gridTable } from "../common/grid-table.ts";
import { plainElement } from "../common/text-element.ts";

/** A merge up to this long keeps the rows and columns under it, even when nothing else is in them. */
const MAX_KEPT_SPAN = 32;
const MAX_COLUMNS = 2 ** 20;
const NUMBER = /^[-+($€£]*\d[\d\s.,]*[%)]?$/;

export type Range = Pick<GridCell, "top" | "left" | "bottom" | "right">;

/** The filled cells of a worksheet. Rows and columns with nothing in them are left out of its table. */
export class Sheet {
  private readonly limits: Limits;
  private readonly cells: GridCell[] = [];
  private readonly merges = new Map<number, Range>();
  private readonly comments: Element[] = [];

  constructor(limits: Limits) {
    this.limits = limits;
  }

  add(row: number, col: number, text: string): void {
    const value = text.trim();
    if (value) this.push(value, row, col);
  }

  merge(range: Range): void {
    this.merges.set(range.top * MAX_COLUMNS + range.left, range);
  }

  addComment(text: string): void {
    this.comments.push(...plainElement({ kind: "FOOTNOTE" }, text));
  }

  /** The sheet's name as a heading, its table, what is drawn over it, and its comments. */
  elements(name = "", drawings: Element[] = []): Element[] {
    this.markHeader();
    if (this.merges.size > 0) this.applyMerges();
    const content = gridTable(this.cells, this.limits).concat(drawings, this.comments);
    return content.length > 0 ? plainElement({ kind: "HEADING", level: 1 }, name).concat(content) : [];
  }

  private push(value: string, top: number, left: number): void {
    this.cells.push({ value, top, left, bottom: top + 1, right: left + 1, isHeader: false });
    enforceLimit(this.limits, "maxTableCells", this.cells.length, "The size of a table");
  }

  /** A sheet does not mark its header, so a first row without numbers is taken for one. */
  private markHeader(): void {
    const secondRow = this.cells.findIndex(({ top }) => top !== this.cells[0].top);
    const firstRow = this.cells.slice(0, Math.max(secondRow, 0));
    if (!firstRow.some(({ value }) => NUMBER.test(value))) for (const cell of firstRow) cell.isHeader = true;
  }

  private applyMerges(): void {
    for (const cell of this.cells.slice()) {
      const range = this.merges.get(cell.top * MAX_COLUMNS + cell.left);
      if (!range) continue;
      const { top, left, bottom, right } = Object.assign(cell, range);
      if (bottom - top <= MAX_KEPT_SPAN) for (let row = top + 1; row < bottom; row++) this.push("", row, left);
      if (right - left <= MAX_KEPT_SPAN) for (let col = left + 1; col < right; col++) this.push("", top, col);
    }
  }
}
