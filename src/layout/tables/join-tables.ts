import { inlineText } from "../../model/inlines.ts";
import type { Table, TableCell } from "../../model/table.ts";
import { headerRowCount, tableRows } from "../../model/table.ts";
import type { Block } from "../../model/tree.ts";

/** What may stand between two parts of a table. */
const PAGE_FURNITURE: ReadonlySet<Block["kind"]> = new Set(["furniture", "footnote"]);
const CONTINUED = /\b(?:continued|cont['’]?d|cont\.|continuación|continua|suite|fortsetzung|vervolg)|续|続き/i;
const MAX_NOTICE_LENGTH = 200;
/** How far a column's edge may move between pages, as a share of the table's width. */
const MAX_COLUMN_DRIFT = 0.05;

/**
 * The tables of consecutive pages, with each that runs over a page break made one.
 * A joined table has the box of its first part, and each cell keeps its own.
 */
export function joinTables(pages: Block[][]): Table[] {
  const chains: Table[][] = [];
  let open: Table[] | undefined;
  for (const blocks of pages) {
    const body = blocks.filter((block) => !isFurniture(block));
    body.forEach((block, index) => {
      if (block.kind !== "table") return;
      const { table } = block;
      if (index === 0 && open && continues(open, table)) open.push(table);
      else chains.push([table]);
    });
    open = body.at(-1)?.kind === "table" ? chains.at(-1) : undefined;
  }
  return chains.map(concatenate);
}

function isFurniture(block: Block): boolean {
  const text = "inlines" in block ? inlineText(block.inlines) : "";
  return PAGE_FURNITURE.has(block.kind) || (text.length <= MAX_NOTICE_LENGTH && CONTINUED.test(text));
}

function continues(parts: Table[], next: Table): boolean {
  const previous = parts[parts.length - 1];
  if (!next.box || previous.colCount !== next.colCount) return false;
  if (repeatedRowCount(parts[0], next) > 0) return true;
  return headerRowCount(next) === 0 && columnsLineUp(previous, next);
}

function repeatedRowCount(first: Table, next: Table): number {
  const [firstRows, nextRows] = [tableRows(first), tableRows(next)];
  const most = Math.min(Math.max(headerRowCount(first), 1), next.rowCount);
  let count = 0;
  while (count < most && firstRows[count].join("\t") === nextRows[count].join("\t")) count++;
  return next.cells.some((cell) => cell.row < count && cell.row + cell.rowSpan > count) ? 0 : count;
}

function columnsLineUp(a: Table, b: Table): boolean {
  const [edgesA, edgesB] = [columnEdges(a), columnEdges(b)];
  const drift = MAX_COLUMN_DRIFT * (a.box ? a.box.x1 - a.box.x0 : 0);
  return edgesA.every((edge, col) => Math.abs(edge - (edgesB[col] ?? edge)) <= drift);
}

/** Measured from the table's own left edge, as facing pages have different margins. */
function columnEdges({ cells, box }: Table): number[] {
  const edges: number[] = [];
  for (const cell of cells) if (cell.box && box) edges[cell.col] = cell.box.x0 - box.x0;
  return edges;
}

function concatenate([first, ...rest]: Table[]): Table {
  if (rest.length === 0) return first;
  const cells: TableCell[] = [...first.cells];
  let rowCount = first.rowCount;
  for (const part of rest) {
    const repeated = repeatedRowCount(first, part);
    for (const cell of part.cells) {
      if (cell.row >= repeated) cells.push({ ...cell, row: cell.row - repeated + rowCount, isHeader: false });
    }
    rowCount += part.rowCount - repeated;
  }
  return { ...first, rowCount, cells };
}
