import { count } from "../../lists.ts";
import { centreOf } from "../../rects.ts";
import { type Cell, centreOfColumns, isFilled, merge } from "./cell.ts";
import type { Columns } from "./columns.ts";
import type { Edge } from "./edges.ts";

/** A heading with the empty cells on each side of it, nearest first. */
interface Heading {
  cell: Cell;
  left: Cell[];
  right: Cell[];
}

/** How many cells it takes in on its left and on its right. */
type Reach = [number, number];

/** Of the width of the columns. */
const MAX_HEADING_SHIFT = 0.2;

/** A heading spans the columns that its underline does or, without one, those that it is centred over. */
export function widenHeadings(cells: Cell[], columns: Columns, below: Edge): Cell[] {
  const widened: Cell[] = [];
  for (let index = 0; index < cells.length; index++) {
    const cell = cells[index];
    if (!isFilled(cell) || cell.last === 0) {
      widened.push(cell);
      continue;
    }
    const left = widened.slice(widened.findLastIndex((other) => isFilled(other) || other.first === 0) + 1).reverse();
    let end = index + 1;
    while (end < cells.length && !isFilled(cells[end])) end++;
    const [before, after] = reachOf({ cell, left, right: cells.slice(index + 1, end) }, cells, columns, below);
    widened.push(merge([...widened.splice(widened.length - before), ...cells.slice(index, index + after + 1)]));
    index += after;
  }
  return widened;
}

function reachOf(heading: Heading, row: Cell[], columns: Columns, below: Edge): Reach {
  const { cell, left, right } = heading;
  const centre = centreOf(cell.pieces[0]);
  const rule = below.rulings.find(({ from, to }) => from < centre && centre < to);
  if (rule) {
    const isUnderlined = ({ first, last }: Cell): boolean => {
      const x = centreOfColumns(columns, first, last);
      return rule.from < x && x < rule.to;
    };
    const isItsOwn = !isUnderlined(row[0]) && count(row, (other) => isFilled(other) && isUnderlined(other)) <= 1;
    if (isItsOwn) return [count(left, isUnderlined), count(right, isUnderlined)];
  }
  const reach = centredReach(heading, columns);
  return reach[0] + reach[1] === 0 && count(row, isFilled) === 1 && isOverAllFigures(centre, columns)
    ? [left.length, right.length]
    : reach;
}

/** Figures that are set to the right of wide columns leave a centred heading well off their own middle. */
function isOverAllFigures(centre: number, { extents }: Columns): boolean {
  const [{ x0 }, { x1 }] = [extents[1], extents[extents.length - 1]];
  return Math.abs(centre - (x0 + x1) / 2) < MAX_HEADING_SHIFT * (x1 - x0);
}

/** The widest reach that keeps the heading in the middle and leaves the next one its half of the gap. */
function centredReach({ cell, left, right }: Heading, columns: Columns): Reach {
  const [piece] = cell.pieces;
  const offCentre = ([before, after]: Reach): number =>
    Math.abs(
      centreOfColumns(columns, (left[before - 1] ?? cell).first, (right[after - 1] ?? cell).last) - centreOf(piece),
    );
  const isLast = right.at(-1)?.last === columns.extents.length - 1;
  const most = isLast ? right.length : Math.ceil(right.length / 2);
  let best: Reach = [0, 0];
  for (let before = 0; before <= left.length; before++) {
    for (let after = Math.max(0, before - 1); after <= Math.min(most, before + 1); after++) {
      if (offCentre([before, after]) < Math.max(piece.line.fontSize, offCentre(best))) best = [before, after];
    }
  }
  return best;
}
