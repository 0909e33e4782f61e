import type { Box, Rect } from "../../model/geometry.ts";
import { isPlainRun } from "../../model/inlines.ts";
import type { Word } from "../../model/page-content.ts";
import type { Table, TableCell } from "../../model/table.ts";
import type { Inline } from "../../model/tree.ts";
import { cellContent } from "../../write/cell-content.ts";
import { vocabularyOf } from "../elements/hyphens.ts";
import { joinInlines } from "../elements/join-lines.ts";
import { isRightToLeft, onPage } from "../order/frame.ts";
import { toLogicalOrder } from "../order/logical-order.ts";
import type { Cell } from "./grid/cell.ts";
import { countHeaderRows } from "./grid/count-header-rows.ts";
import type { Grid } from "./grid/read-grid.ts";
import { splitWhere } from "./lists.ts";
import { rectOnPage, type TablePage } from "./page/table-page.ts";

export interface FoundTable {
  table: Table;
  /** The words that the table took from the page, in cell order. */
  words: Word[];
}

/** Gives a grid's cells their text, and their boxes on the page as displayed. */
export function fillTable(grid: Grid, { frame, content, leaders }: TablePage): FoundTable {
  const { columns, rows } = grid;
  const boxOf = (rect: Rect): Box => ({ ...rectOnPage(rect, frame), pageNumber: content.pageNumber });
  const isKnown = vocabularyOf(content.words);
  const headerCount = countHeaderRows(grid);
  const hasLeaders = leaders.within(grid.area).length > 0;
  const words: Word[] = [];
  const cells = grid.cells.map((cell): TableCell => {
    const { row, lastRow, first, last } = cell;
    const rect = {
      x0: columns.edges[first].at,
      top: rows.edges[row].at,
      x1: columns.edges[last + 1].at,
      bottom: rows.edges[lastRow + 1].at,
    };
    const lines = linesOf(cell, frame.isMirrored);
    for (const line of lines) for (const word of line.words) words.push(onPage(word));
    if (hasLeaders) for (const word of leaders.within(rect)) words.push(onPage(word));
    const { value, blocks } = contentOf(joinInlines(lines, isKnown));
    return {
      row,
      col: first,
      rowSpan: lastRow - row + 1,
      colSpan: last - first + 1,
      value,
      blocks,
      isHeader: row < headerCount,
      box: boxOf(rect),
    };
  });
  return {
    table: { rowCount: rows.edges.length - 1, colCount: columns.extents.length, cells, box: boxOf(grid.area) },
    words,
  };
}

function contentOf(inlines: Inline[]): Pick<TableCell, "value" | "blocks"> {
  if (inlines.length === 0) return { value: "", blocks: null };
  const [first] = inlines;
  if (inlines.length === 1 && isPlainRun(first)) return { value: first.text, blocks: null };
  return cellContent([{ kind: "paragraph", inlines, boxes: [] }]);
}

function linesOf({ pieces }: Cell, isMirrored: boolean): { words: Word[] }[] {
  if (pieces.length > 0 && pieces.every((piece) => piece.words[0].rotation !== 0))
    return turnedLines(pieces.flatMap((piece) => piece.words));
  return splitWhere(pieces, (piece, previous) => piece.line !== previous.line).map((line) => {
    const words = line.length === 1 ? line[0].words : line.flatMap((piece) => piece.words);
    return { words: isMirrored || words.some(isRightToLeft) ? toLogicalOrder(words, isMirrored) : words };
  });
}

/** Narrow columns often have their headings on end. */
function turnedLines(words: Word[]): { words: Word[] }[] {
  const sign = words[0].rotation === 270 ? 1 : -1;
  words.sort((a, b) => sign * (a.x0 - b.x0));
  return splitWhere(words, (word, previous) => Math.abs(word.x0 - previous.x0) > word.fontSize / 2).map((line) => ({
    words: line.sort((a, b) => sign * (b.top - a.top)),
  }));
}
