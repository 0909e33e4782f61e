import type { Rect } from "../../model/geometry.ts";
import type { Fill } from "../../model/page-content.ts";
import { isListMarker } from "../elements/list-marker.ts";
import type { Cell } from "./cells.ts";
import type { Piece } from "./columns.ts";
import { isRuled, slotAt } from "./edges.ts";
import { count, median, share } from "./lists.ts";
import { isBold, isLevel, isWordy } from "./phrases.ts";
import type { Grid } from "./read-grid.ts";
import { centreOf, contains, heightOf, intersects, widthOf } from "./rects.ts";
import type { Evidence, Sheet } from "./sheet.ts";
import { startsLowerCase } from "./text-kinds.ts";

/** A grid with the views of it that the tests share. */
interface Candidate extends Grid {
  evidence: Evidence;
  sheet: Sheet;
  rowCount: number;
  /** Whether rules set off a row of column headings and close the table. */
  isHeaded: boolean;
  filled: Cell[];
  pieces: Piece[];
  /** For each column, the pieces that keep to it. */
  byColumn: Piece[][];
}

const MATH = /[=∑∏∫√∂∇∈∉⊂⊆∪∩∀∃≡≠←→⇒⇔↦⟨⟩{}|\uFFFD]/;
const CODE = /[;{}]$|^(?:\/\/|\/\*|#\s?\w|<\/?\w)|\w\(.*\)|:=|==|\s=\s|^=$/;

/** Whether a grid is a table, and none of the things that look like one. The less is drawn, the more is asked. */
export function isTable(grid: Grid, evidence: Evidence, sheet: Sheet): boolean {
  const pieces = grid.columns.lines.flatMap((line) => line.pieces);
  const byColumn: Piece[][] = grid.columns.extents.map(() => []);
  for (const piece of pieces) if (piece.first === piece.last) byColumn[piece.first].push(piece);
  const filled = grid.cells.filter((cell) => cell.pieces.length > 0);
  const candidate = {
    ...grid,
    evidence,
    sheet,
    rowCount: grid.rows.edges.length - 1,
    isHeaded: isHeaded(grid, filled),
    filled,
    pieces,
    byColumn,
  };
  const lookalikes = [isTooSmall, isSparse, isChart, isPageLayout];
  const isDivided =
    evidence === "grid" && grid.columns.edges.slice(1, -1).some((edge) => edge.rulings.some((rule) => !rule.isShade));
  if (!isDivided && byColumn.length > 1)
    lookalikes.push(isHighlighted, isIndex, isProse, isList, isContents, isFormula, isCode, isRagged);
  if (evidence === "alignment" || (!isDivided && !candidate.isHeaded && candidate.rowCount < 4))
    lookalikes.push(isWeak);
  if (evidence === "rules") lookalikes.push(isFragment);
  return !lookalikes.some((test) => test(candidate));
}

function isTooSmall({ rowCount, byColumn, filled, evidence, rows, columns }: Candidate): boolean {
  if (byColumn.length === 1) {
    const isBoxed =
      evidence === "grid" &&
      rows.edges.every((edge) => edge.rulings.some((rule) => !rule.isShade)) &&
      columns.edges.every(isRuled);
    return !isBoxed || filled.length < 4 || filled.length < rowCount || filled.some((cell) => cell.pieces.length > 2);
  }
  return (
    rowCount < 2 ||
    filled.length < 4 ||
    new Set(filled.map((cell) => cell.row)).size < 2 ||
    count(byColumn, (pieces) => pieces.length) < 2
  );
}

/** A blank form is mostly empty too, but has its headings and labels. */
function isSparse({ filled, cells, byColumn, rowCount, evidence }: Candidate): boolean {
  if (filled.length >= cells.length * 0.5) return false;
  const headed = new Set(filled.filter((cell) => cell.row <= 1).map((cell) => cell.first)).size;
  const labelled = count(filled, (cell) => cell.first === 0);
  const hasHeadings = headed >= byColumn.length * 0.7;
  return !(hasHeadings && (labelled >= rowCount * 0.6 || (evidence === "grid" && headed > 2)));
}

/** Curves, slanted lines and bars run across rows or columns, which an icon in a cell does not. */
function isChart({ area, em, sheet, rows, columns, pieces, evidence, filled, cells }: Candidate): boolean {
  const isInside = (shape: Rect): boolean => intersects(shape, area, 0) && !contains(shape, area, em);
  const isPlot = (shape: Rect): boolean =>
    isInside(shape) &&
    Math.min(widthOf(shape), heightOf(shape)) > em &&
    slotAt(rows.edges, shape.top + em / 2) !== slotAt(rows.edges, shape.bottom - em / 2) &&
    (evidence !== "grid" || slotAt(columns.edges, shape.x0 + em / 2) !== slotAt(columns.edges, shape.x1 - em / 2));
  const isFull = filled.length > cells.length * 0.85 && filled.length >= 12 && evidence !== "alignment";
  if (
    !isFull &&
    (sheet.content.drawings.some(isPlot) ||
      ((evidence !== "grid" || filled.length < cells.length * 0.7 || rows.headerCount === 0) &&
        hasBars(sheet.content.fills.filter(isInside))))
  )
    return true;
  const pictures = count(
    sheet.content.drawings,
    (shape) => isInside(shape) && Math.max(widthOf(shape), heightOf(shape)) > 2 * em,
  );
  if (pictures > 2 && filled.length < cells.length * 0.65) return true;
  if (evidence === "alignment") {
    if (count(sheet.content.images, isInside) > 1 && filled.length < cells.length * 0.8) return true;
    if (
      count(sheet.content.drawings, isInside) > pieces.length / 3 ||
      sheet.content.images.some(
        (image) =>
          isPlot(image) &&
          widthOf(image) * heightOf(image) > (widthOf(area) * heightOf(area)) / 4 &&
          !contains(image, area, 3 * em),
      )
    )
      return true;
  }
  const inner = [...rows.edges.slice(1, -1), ...columns.edges.slice(1, -1)];
  const length = (edge: (typeof inner)[number]): number =>
    edge.rulings.reduce((sum, rule) => sum + rule.to - rule.from, 0);
  const stubs =
    count(rows.edges.slice(1, -1), (edge) => isRuled(edge) && length(edge) < widthOf(area) * 0.4) +
    count(columns.edges.slice(1, -1), (edge) => isRuled(edge) && length(edge) < heightOf(area) * 0.4);
  return !isFull && stubs > inner.length * 0.45;
}

/** Lines that divide a page into panels leave most of its text in one of them. */
function isPageLayout({ filled, pieces, rowCount }: Candidate): boolean {
  const isRecord = (row: number): boolean => count(filled, (cell) => cell.row === row) > 2;
  return (
    rowCount < 6 &&
    !(isRecord(0) && isRecord(1)) &&
    filled.some((cell) => cell.pieces.length > 15 && cell.pieces.length > pieces.length * 0.7)
  );
}

function isHeaded({ rows, columns }: Grid, filled: Cell[]): boolean {
  const { edges, headerCount } = rows;
  const headings = filled.filter((cell) => cell.row < headerCount);
  const isClosed = isRuled(edges[edges.length - 1]) || count(edges, isRuled) > 3;
  return (
    ((isClosed && isRuled(edges[headerCount])) ||
      (headings.every((cell) => isBold(cell.pieces[0])) && share(filled, (cell) => isBold(cell.pieces[0])) <= 0.5)) &&
    headings.length >= Math.max(2, columns.extents.length / 2) &&
    headings.some((cell) => /\p{L}{2}|\d{2}/u.test(cell.pieces[0].text)) &&
    !headings.every((cell) => isWordy(cell.pieces[0])) &&
    !isListMarker(headings[0].pieces[0].text)
  );
}

/** Marked words in running text have edges too, but only a space between them. */
function isHighlighted({ columns, em }: Candidate): boolean {
  const gaps = columns.lines.flatMap(({ pieces }) =>
    pieces.slice(1).map((piece, index) => piece.x0 - pieces[index].x1),
  );
  return share(gaps, (gap) => gap < em / 2) > 0.5;
}

function isIndex({ pieces, isHeaded }: Candidate): boolean {
  return !isHeaded && share(pieces, (piece) => /\p{L}\W?, \d[\d, –-]*$/u.test(piece.text)) > 0.5;
}

function isProse({ byColumn, pieces, isHeaded }: Candidate): boolean {
  if (isHeaded) return false;
  const wordy = byColumn.filter((column) => share(column, isWordy) > 0.5);
  if (wordy.length === byColumn.length) return true;
  if (!isBold(pieces[0]) && share(byColumn[0], (piece) => startsLowerCase(piece.text) && piece.words.length > 7) >= 0.5)
    return true;
  const spanning = count(pieces, (piece) => piece.last > piece.first);
  return (
    spanning > pieces.length / 4 ||
    (wordy.length > 0 && share(pieces, (piece) => startsLowerCase(piece.text) && piece.words.length > 3) > 0.4)
  );
}

function isList({ byColumn, isHeaded }: Candidate): boolean {
  if (isHeaded) return false;
  const markers = count(byColumn, (pieces) => share(pieces, (piece) => isListMarker(piece.text)) > 0.6);
  const isNumbered =
    byColumn.length === 2 &&
    share(byColumn[0], (piece) => /^[\d.]+$|^\W$|^\w$/.test(piece.text)) > 0.7 &&
    share(byColumn[1], (piece) => piece.isValue) < 0.5;
  return isNumbered || (markers > 0 && markers * 2 >= byColumn.length);
}

/** Titles, perhaps numbered, and then page numbers that never fall. */
function isContents({ columns, isHeaded }: Candidate): boolean {
  const entries = columns.lines.map((line) => line.pieces).filter((pieces) => pieces.length > 1);
  const pages = entries.flatMap((pieces) => {
    const [title, page] = pieces.slice(-2);
    const isEntry = pieces.length <= 3 && !title.isValue && /^(?:\d{1,4}|[ivxl]+|\w{1,2}-\d+)$/.test(page.text);
    return isEntry ? Number(/\d*$/.exec(page.text)?.[0]) : [];
  });
  const hasHeadings =
    (isHeaded || entries[0]?.every(isBold)) &&
    !entries[0]?.at(-1)?.isValue &&
    !/^pages?$/i.test(entries[0]?.at(-1)?.text ?? "");
  return (
    !hasHeadings && pages.length >= entries.length * 0.7 && share(pages, (page, index) => page < pages[index - 1]) < 0.2
  );
}

function isFormula({ pieces, byColumn, isHeaded }: Candidate): boolean {
  if (isHeaded) return false;
  const isNumbered =
    share(byColumn[byColumn.length - 1], (piece) => /^\(\d+(?:\.\d+)?[a-z]?\)$/.test(piece.text)) > 0.7 &&
    pieces.some((piece) => MATH.test(piece.text));
  return (
    isNumbered ||
    share(pieces, (piece) => MATH.test(piece.text)) > 0.15 ||
    share(pieces, (piece) => piece.text.length === 1 && !piece.isValue) > 0.3
  );
}

function isCode({ columns, isHeaded }: Candidate): boolean {
  const hasLineNumbers = share(columns.lines, (line) => /^\d+:$/.test(line.pieces[0].words[0].text)) > 0.5;
  return (
    !isHeaded &&
    (hasLineNumbers || share(columns.lines, (line) => line.pieces.some((piece) => CODE.test(piece.text))) > 0.3)
  );
}

/** The cells of a column start, end or are centred at one place. */
function isRagged({ byColumn, em, rows, evidence }: Candidate): boolean {
  const bodyTop = rows.edges[rows.headerCount].at;
  const isAligned = (all: Piece[]): boolean => {
    const pieces = all.filter((piece) => piece.line.at > bodyTop);
    const slack = share(pieces, (piece) => piece.isValue) > 0.7 ? em : em / 4;
    return (
      pieces.length < 2 ||
      [(piece: Piece) => piece.x0, (piece: Piece) => piece.x1, centreOf].some((side) => {
        const usual = median(pieces.map(side));
        return share(pieces, (piece) => Math.abs(side(piece) - usual) < slack) > 0.6;
      })
    );
  };
  return share(byColumn.slice(1), isAligned) < (evidence === "alignment" ? 0.75 : 0.5);
}

/** With nothing drawn, a few short lines side by side may be an address, a legend or a list of authors. */
function isWeak({ byColumn, columns, filled, cells, pieces }: Candidate): boolean {
  const records = count(columns.lines, (line) => line.pieces.length > 1 && line.pieces.length >= byColumn.length / 2);
  const figures = count(
    byColumn.slice(1),
    (column) => column.length > 0 && share(column, (piece) => piece.isValue) >= 0.5,
  );
  const hasHeadings =
    columns.lines[0].pieces.every(isBold) &&
    columns.lines[0].pieces.length >= byColumn.length - 1 &&
    share(pieces, isBold) <= 0.5;
  if (filled.length < cells.length * 0.6 && records < 6) return true;
  if (share(pieces, (piece) => piece.words[0].rotation !== 0) > 0.2) return true;
  if (byColumn.length === 2) return records < (hasHeadings ? 3 : figures ? 4 : Infinity);
  return records < (hasHeadings ? 2 : figures ? 3 : 5);
}

/** Bars have one colour, one thickness and one foot, and many lengths. */
function hasBars(fills: Fill[]): boolean {
  const lengths = new Map<string, Set<number>>();
  const isBar = (key: string, length: number): boolean => {
    const seen = lengths.get(key) ?? new Set();
    lengths.set(key, seen.add(Math.round(length)));
    return seen.size >= 3;
  };
  return fills.some(
    (fill) =>
      isBar(`${fill.color} on ${Math.round(fill.bottom)} ${Math.round(widthOf(fill))}`, heightOf(fill)) ||
      isBar(`${fill.color} at ${Math.round(fill.x0)} ${Math.round(heightOf(fill))}`, widthOf(fill)),
  );
}

/** Rules over and under the figures alone leave out their labels. The whole table is found by its alignment. */
function isFragment({ byColumn, area, sheet, em }: Candidate): boolean {
  if (!byColumn[0].every((piece) => piece.isValue)) return false;
  const beside = sheet.pool
    .within({ ...area, x0: area.x0 - 20 * em, x1: area.x0 })
    .filter((word) => !sheet.paragraphs.some((paragraph) => contains(paragraph, word, em)));
  return share(byColumn[0], (piece) => beside.some((word) => isLevel(word, piece.words[0]))) > 0.7;
}
