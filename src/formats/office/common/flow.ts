import { enforceLimit, type Limits } from "../../../model/limits.ts";
import type { Block } from "../../../model/tree.ts";
import { cellContent } from "../../../write/cell-content.ts";
import { type CellContent, isFilled } from "./grid-table.ts";
import { joinPieces, type Piece } from "./pieces.ts";
import { type RowCell, TableRows } from "./table-rows.ts";

/** In twentieths of a point. The rows of one table often differ by a border's width. */
const EDGE_TOLERANCE = 120;
const DEFAULT_CELL_WIDTH = 1440;

export type CellShape = Omit<RowCell, keyof CellContent>;

interface OpenTable {
  rows: TableRows;
  row: CellContent[];
  cell: Piece[];
}

/**
 * Builds blocks from doc and RTF, where a table is a run of paragraphs with marks that end cells and rows.
 * Each says how many tables deep it stands.
 */
export class Flow {
  private readonly limits: Limits;
  private readonly body: Piece[] = [];
  private readonly tables: OpenTable[] = [];

  constructor(limits: Limits) {
    this.limits = limits;
  }

  add(pieces: Piece[], depth: number): void {
    this.reach(depth);
    const target = this.tables.at(-1)?.cell ?? this.body;
    for (const piece of pieces) target.push(piece);
  }

  endCell(depth: number): void {
    const table = this.tableAt(depth);
    table.row.push(cellContent(joinPieces(table.cell.splice(0))));
  }

  endRow(depth: number, shapes: CellShape[], isHeader: boolean): void {
    const table = this.tableAt(depth);
    const row = table.row.splice(0);
    // LibreOffice ends extra, empty cells after a nested table.
    while (shapes.length > 0 && row.length > shapes.length && !isFilled(row[row.length - 1])) row.pop();
    let right = 0;
    const cells = row.map(({ value, blocks }, index) => {
      const shape = shapes.at(index);
      const left = index === 0 ? (shape?.left ?? 0) : right;
      // Programs that leave widths to the reader write none, or nominal ones.
      right = shape && shape.right - left > EDGE_TOLERANCE ? shape.right : left + DEFAULT_CELL_WIDTH;
      return { value, blocks, left, right, continues: shape?.continues };
    });
    table.rows.addRow(cells, isHeader);
  }

  finish(): Block[] {
    this.reach(0);
    return joinPieces(this.body);
  }

  private tableAt(depth: number): OpenTable {
    this.reach(Math.max(1, depth));
    return this.tables[this.tables.length - 1];
  }

  private reach(depth: number): void {
    enforceLimit(this.limits, "maxMarkupDepth", depth, "The nesting of tables");
    while (this.tables.length < depth) this.tables.push({ rows: new TableRows(), row: [], cell: [] });
    for (let inner = this.tables.length; inner > Math.max(0, depth); inner--) {
      const { rows, row, cell } = this.tables[inner - 1];
      if (row.length > 0) this.endRow(inner, [], false);
      this.tables.pop();
      this.add([...rows.finish(this.limits, EDGE_TOLERANCE), ...cell], inner - 1);
    }
  }
}
