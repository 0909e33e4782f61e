import type { Columns, Piece } from "./columns.ts";
import { type Edge, isDrawnAt, isRuled, slotAt } from "./edges.ts";
import { count, splitWhere } from "./lists.ts";
import { centreOf } from "./rects.ts";
import { weighCellBreak } from "./row-breaks.ts";
import type { Rows } from "./rows.ts";

/** Rows `row` to `lastRow` of columns `first` to `last`. */
export interface Cell {
  row: number;
  lastRow: number;
  first: number;
  last: number;
  /** Top to bottom. */
  pieces: Piece[];
}

/** Row by row, covering each slot once. Slots merge where text runs across them or a rule is left out. */
export function findCells(columns: Columns, rows: Rows): Cell[] {
  const pieces: Piece[][] = rows.edges.slice(1).map(() => []);
  for (const line of columns.lines) for (const piece of line.pieces) pieces[slotAt(rows.edges, line.at)].push(piece);
  const grid = pieces.map((inRow, row) => {
    const y = (rows.edges[row].at + rows.edges[row + 1].at) / 2;
    const isHeader = row < rows.headerCount;
    const cells = mergeBetweenRules(cellsOfRow(inRow, row, columns), columns.edges, y, isHeader);
    return row < rows.headerCount - 1 || (row === 0 && inRow.length === 1)
      ? widenHeadings(cells, columns, rows.edges[row + 1])
      : cells;
  });
  return mergeDown(grid, columns, rows);
}

function cellsOfRow(pieces: Piece[], row: number, { extents }: Columns): Cell[] {
  const slots = extents.map((_, col): Cell => ({ row, lastRow: row, first: col, last: col, pieces: [] }));
  const isSpanned = new Uint8Array(slots.length);
  for (const piece of pieces) {
    slots[piece.first].pieces.push(piece);
    isSpanned.fill(1, piece.first + 1, piece.last + 1);
  }
  return splitWhere(slots, (slot) => !isSpanned[slot.first]).map(merge);
}

function merge(cells: Cell[]): Cell {
  if (cells.length === 1) return cells[0];
  const [{ row, first }, { lastRow, last }] = [cells[0], cells[cells.length - 1]];
  const pieces = cells.flatMap((cell) => cell.pieces).sort((a, b) => a.line.at - b.line.at || a.x0 - b.x0);
  return { row, lastRow, first, last, pieces };
}

function isFilled(cell: Cell): boolean {
  return cell.pieces.length > 0;
}

/** Texts that stand side by side stay apart, even where the rule between them is left out. */
function mergeBetweenRules(cells: Cell[], edges: Edge[], y: number, isHeader: boolean): Cell[] {
  const isDivided = edges.slice(1, -1).some(isRuled);
  return splitWhere(cells, ({ first }) =>
    isRuled(edges[first]) ? isDrawnAt(edges[first], y) : !(isHeader && isDivided),
  ).flatMap((run) => (count(run, isFilled) <= 1 ? merge(run) : run));
}

/** A heading spans the columns that its underline does or, without one, those that it is centred over. */
function widenHeadings(cells: Cell[], { extents }: Columns, below: Edge): Cell[] {
  const widened: Cell[] = [];
  for (let index = 0; index < cells.length; index++) {
    const cell = cells[index];
    let [before, after] = [0, 0];
    if (isFilled(cell) && cell.last > 0) {
      const centre = centreOf(cell.pieces[0]);
      const left = widened.slice(widened.findLastIndex((other) => isFilled(other) || other.first === 0) + 1).reverse();
      const end = cells.findIndex((other, at) => at > index && isFilled(other));
      const right = cells.slice(index + 1, end < 0 ? undefined : end);
      const rule = below.rulings.find(({ from, to }) => from < centre && centre < to);
      const isUnder = (other: Cell): boolean =>
        rule !== undefined &&
        rule.from < (extents[other.first].x0 + extents[other.last].x1) / 2 &&
        rule.to > (extents[other.first].x0 + extents[other.last].x1) / 2;
      if (rule && count(cells, (other) => isFilled(other) && isUnder(other)) <= 1 && !isUnder(cells[0])) {
        [before, after] = [count(left, isUnder), count(right, isUnder)];
      } else if (cell.first < cell.last || rule || count(cells, isFilled) === 1) {
        const offCentre = (a: number, b: number): number =>
          Math.abs((extents[(left[a - 1] ?? cell).first].x0 + extents[(right[b - 1] ?? cell).last].x1) / 2 - centre);
        const slack = cell.pieces[0].line.fontSize;
        for (let a = 0; a <= left.length; a++) {
          for (let b = Math.max(0, a - 1); b <= Math.min(right.length, a + 1); b++) {
            const keepsShare = end < 0 || b <= Math.ceil(right.length / 2);
            if (keepsShare && offCentre(a, b) < Math.max(slack, offCentre(before, after))) [before, after] = [a, b];
          }
        }
      }
    }
    widened.push(merge([...widened.splice(widened.length - before), ...cells.slice(index, index + after + 1)]));
    index += after;
  }
  return widened;
}

function mergeDown(grid: Cell[][], columns: Columns, { edges, headerCount }: Rows): Cell[] {
  const stacks: Cell[][] = [];
  const open: Cell[][] = [];
  const hasTiers = grid.slice(0, headerCount).some((row) => row.some((cell) => cell.last > cell.first));
  for (const cell of grid.flat()) {
    const stack = open[cell.first];
    const above = stack?.at(-1);
    const edge = edges[cell.row];
    const x = (columns.extents[cell.first].x0 + columns.extents[cell.last].x1) / 2;
    const isOpen =
      (isRuled(edge) || (cell.row < headerCount && hasTiers)) && cell.row !== headerCount && !isDrawnAt(edge, x);
    if (isOpen && above?.row === cell.row - 1 && above.last === cell.last) stack.push(cell);
    else {
      open[cell.first] = [cell];
      stacks.push(open[cell.first]);
    }
  }
  return stacks
    .flatMap((stack) => (stack[0].row < headerCount ? merge(stack) : splitAtNewText(stack, columns).map(merge)))
    .sort((a, b) => a.row - b.row || a.first - b.first);
}

/** Cells with no rule between them are one, unless each has a text of its own. */
function splitAtNewText(stack: Cell[], columns: Columns): Cell[][] {
  const filled = stack.filter(isFilled);
  const starts = new Set(
    filled.filter((cell, index) => {
      const above = filled[index - 1]?.pieces;
      if (!above) return false;
      const [last, piece] = [above[above.length - 1], cell.pieces[0]];
      if (last.isValue && piece.isValue) return true;
      const weight = weighCellBreak(above[0], last, piece, columns);
      const isClose = piece.line.at - last.line.at < 1.5 * piece.line.fontSize;
      const isBoxed = isRuled(columns.edges[cell.last + 1]) && filled.length <= 3;
      return isClose ? weight > 0 && !isBoxed : weight >= 0;
    }),
  );
  return splitWhere(stack, (cell) => starts.has(cell));
}
