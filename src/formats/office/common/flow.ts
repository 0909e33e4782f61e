import type { Element } from "../../../model/element.ts";
import type { Limits } from "../../../model/limits.ts";
import { type RowCell, TableRows } from "./table-rows.ts";
import { flatten } from "./text-element.ts";

/** In twentieths of a point. The rows of one table often differ by a border's width. */
const EDGE_TOLERANCE = 120;
const DEFAULT_CELL_WIDTH = 1440;

export type CellShape = Omit<RowCell, "value">;

/** Builds elements from doc and RTF, where a table is a run of paragraphs with marks that end cells and rows. */
export class Flow {
  private readonly limits: Limits;
  private readonly elements: Element[] = [];
  private table: TableRows | undefined;
  private row: string[] = [];
  private cell: Element[] = [];

  constructor(limits: Limits) {
    this.limits = limits;
  }

  add(elements: Element[], isInTable: boolean): void {
    if (!isInTable) this.endTable();
    for (const element of elements) (isInTable ? this.cell : this.elements).push(element);
  }

  endCell(): void {
    this.row.push(flatten(this.cell));
    this.cell = [];
  }

  endRow(shapes: CellShape[], isHeader: boolean): void {
    // LibreOffice ends extra, empty cells after a nested table.
    while (shapes.length > 0 && this.row.length > shapes.length && !this.row.at(-1)) this.row.pop();
    let right = 0;
    const cells = this.row.map((value, index) => {
      const shape = shapes.at(index);
      const left = index === 0 ? (shape?.left ?? 0) : right;
      // Programs that leave widths to the reader write none, or nominal ones.
      right = shape && shape.right - left > EDGE_TOLERANCE ? shape.right : left + DEFAULT_CELL_WIDTH;
      return { value, left, right, continues: shape?.continues };
    });
    this.table ??= new TableRows();
    this.table.addRow(cells, isHeader);
    this.row = [];
  }

  finish(): Element[] {
    this.endTable();
    return this.elements;
  }

  private endTable(): void {
    if (this.row.length > 0) this.endRow([], false);
    if (this.table) this.elements.push(...this.table.elements(this.limits, EDGE_TOLERANCE));
    for (const element of this.cell.splice(0)) this.elements.push(element);
    this.table = undefined;
  }
}
