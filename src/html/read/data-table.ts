import { findDescendant, HEADING_TAGS, type HtmlNode, isNode, lengthOf, tagSet } from "../markup/node.ts";

const ROW_GROUPS = tagSet("thead tbody tfoot form");
/** A cell with more text than this, in a table with no header, is a column of the page. */
const MAX_DATA_CELL_LENGTH = 1000;
/** HTML's own caps. */
const MAX_SPANS = { colspan: 1000, rowspan: 65_534 };

export function rowsOf(table: HtmlNode): HtmlNode[] {
  return table.children
    .filter(isNode)
    .flatMap((child) => (child.tag === "tr" ? [child] : ROW_GROUPS.has(child.tag) ? rowsOf(child) : []));
}

export function cellsOf(row: HtmlNode): HtmlNode[] {
  return row.children.filter(isNode).filter((child) => child.tag === "td" || child.tag === "th");
}

export function spanOf(cell: HtmlNode, name: "colspan" | "rowspan"): number {
  const span = Number.parseInt(cell.attributes[name] ?? "", 10);
  return span > 1 ? Math.min(span, MAX_SPANS[name]) : 1;
}

/** Tells a table of data from one that only lays out a page or a mail. */
export function isDataTable(table: HtmlNode): boolean {
  const { role } = table.attributes;
  if (role === "presentation" || role === "none") return false;
  const rows = rowsOf(table).map(cellsOf);
  const cells = rows.flat();
  const captionLength = lengthOf(table.children.filter(isNode).filter(({ tag }) => tag === "caption"));
  const holdsAllText = cells.reduce((sum, cell) => sum + cell.textLength, captionLength) === table.textLength;
  if (!holdsAllText || cells.length < 2) return false;
  const isHeaded = captionLength > 0 || cells.some(isHeaderCell);
  const holders = cells.filter((cell) => findDescendant(cell, isTable));
  if (holders.length > 0) {
    // Mail and old pages are laid out by tables in tables, with few cells that hold only words.
    const plainCount = cells.filter(hasText).length - holders.filter(hasText).length;
    if (rows.length < 2 || holders.some(isHeaderCell) || plainCount <= holders.length) return false;
    if (!isHeaded && rows.some((row) => row.length !== rows[0].length)) return false;
  }
  if (isHeaded) return true;
  const filledRows = rows.filter((row) => row.filter(hasText).length > 1);
  return rows.length > 1 && filledRows.length > 0 && !cells.some(isPageColumn);
}

function isHeaderCell({ tag, parent }: HtmlNode): boolean {
  return tag === "th" || parent?.parent?.tag === "thead";
}

function isTable({ tag }: HtmlNode): boolean {
  return tag === "table";
}

function hasText({ textLength }: HtmlNode): boolean {
  return textLength > 0;
}

function isPageColumn(cell: HtmlNode): boolean {
  if (cell.textLength > MAX_DATA_CELL_LENGTH) return true;
  return Boolean(
    findDescendant(
      cell,
      (node) => node.tag === "pre" || (HEADING_TAGS.has(node.tag) && node.textLength < cell.textLength),
    ),
  );
}
