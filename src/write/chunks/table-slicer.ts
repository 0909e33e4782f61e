import { type Box, boundsOf } from "../../model/geometry.ts";
import { headerRowCount, type Table, type TableCell } from "../../model/table.ts";

/** Gives stretches of a table's rows, each under the table's header. */
export class TableSlicer {
  readonly headerCount: number;
  readonly #table: Table;
  /** For each row, the cells that cover it. */
  readonly #rows: TableCell[][];

  constructor(table: Table) {
    const marked = headerRowCount(table);
    // Markdown shows a table's first row as its header, whether or not it is one.
    this.headerCount = marked > 0 && marked < table.rowCount ? marked : 1;
    this.#table = table;
    this.#rows = Array.from({ length: table.rowCount }, () => []);
    for (const cell of table.cells) {
      for (let row = cell.row; row < cell.row + cell.rowSpan; row++) this.#rows[row].push(cell);
    }
    for (const row of this.#rows) row.sort((a, b) => a.col - b.col);
  }

  slice(start: number, count: number): Table {
    const [header, body] = [this.#rows.slice(0, this.headerCount), this.#rows.slice(start, start + count)];
    const boxes = this.#table.box ? body.flat().flatMap(({ box }): Box[] => (box ? [box] : [])) : [];
    return {
      colCount: this.#table.colCount,
      rowCount: header.length + body.length,
      cells: [...renumber(header, 0), ...renumber(body, header.length)],
      box: boxes.length > 0 ? { ...boundsOf(boxes), pageNumber: boxes[0].pageNumber } : this.#table.box,
    };
  }

  /** A row too long for any table, as a line for each cell under its column's name. */
  labelledRow(row: number): string {
    const names: string[] = [];
    for (const { col, colSpan, value } of new Set(this.#rows.slice(0, this.headerCount).flat())) {
      for (let each = col; each < col + colSpan; each++) names[each] = `${names[each] ?? ""} ${value}`.trim();
    }
    return this.#rows[row]
      .map((cell) => [names[cell.col], cell.value].filter(Boolean).join(": "))
      .filter(Boolean)
      .join("\n");
  }
}

/** A merged cell is cut down to the rows given. */
function renumber(rows: TableCell[][], firstRow: number): TableCell[] {
  const copies = new Map<TableCell, TableCell>();
  rows.forEach((row, index) => {
    for (const cell of row) {
      const copy = copies.get(cell);
      if (copy) copy.rowSpan++;
      else copies.set(cell, { ...cell, row: firstRow + index, rowSpan: 1 });
    }
  });
  return [...copies.values()];
}
