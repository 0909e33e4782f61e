import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { Paged } from "./paged.tsx";

interface Cell {
  rowSpan: number;
  colSpan: number;
}

interface GridProps<Kind> {
  rows: Kind[][];
  isHeader(cell: Kind): boolean;
  contentOf(cell: Kind): ComponentChildren;
}

const CELLS_AT_ONCE = 2000;

/** A table. A long one shows in parts, each under its header row. */
export function Grid<Kind extends Cell>({ rows, isHeader, contentOf }: GridProps<Kind>): VNode {
  const starts = useMemo(() => partStarts(rows), [rows]);
  const header = rows.slice(0, 1).filter((row) => row.every((cell) => isHeader(cell) && cell.rowSpan === 1));
  const cellOf = (cell: Kind): VNode => {
    const Tag = isHeader(cell) ? "th" : "td";
    return (
      <Tag rowSpan={cell.rowSpan} colSpan={cell.colSpan} dir="auto">
        {contentOf(cell)}
      </Tag>
    );
  };
  return (
    <Paged items={rows} noun="Rows" parts={starts}>
      {(shown, start) => (
        <div class="wide">
          <table>
            <tbody>
              {[...(start > 0 ? header : []), ...shown].map((row) => (
                <tr key={row}>{row.map(cellOf)}</tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
    </Paged>
  );
}

interface Table {
  rowCount: number;
  cells: (Cell & { row: number; isHeader: boolean; value: string })[];
}

/** A `Table` of the API. */
export function TableGrid({ table }: { table: Table }): VNode {
  const rows = useMemo(() => {
    const grouped = Array.from({ length: table.rowCount }, (): Table["cells"] => []);
    for (const cell of table.cells) grouped[cell.row].push(cell);
    return grouped;
  }, [table]);
  return <Grid rows={rows} isHeader={({ isHeader }) => isHeader} contentOf={({ value }) => value} />;
}

/** No part starts inside a merged cell. */
function partStarts(rows: Cell[][]): number[] {
  const starts = [0];
  let [cells, mergedUntil] = [0, 0];
  rows.forEach((row, index) => {
    if (cells >= CELLS_AT_ONCE && index >= mergedUntil) {
      starts.push(index);
      cells = 0;
    }
    cells += row.length;
    for (const { rowSpan } of row) mergedUntil = Math.max(mergedUntil, index + rowSpan);
  });
  return starts;
}
