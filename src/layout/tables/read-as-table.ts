import { boundsOf, type Rect } from "../../model/geometry.ts";
import type { PageContent } from "../../model/page-content.ts";
import type { Table } from "../../model/table.ts";
import { type Frame, frameRect } from "../order/frame.ts";
import { wordsOf } from "../order/line.ts";
import { type PhrasedText, phrasePage } from "../order/phrases.ts";
import { centreOf, heightOf } from "../rects.ts";
import { fillTable } from "./fill-table.ts";
import { columnsAt } from "./grid/columns.ts";
import { divideArea, divideColumns, isGraphPaper, usualSize } from "./grid/read-grid.ts";
import { groupPhrases } from "./page/phrases.ts";
import { type Rulings, rulingsWithin } from "./page/rulings.ts";
import { makeTablePage } from "./page/table-page.ts";

const EVERYWHERE: Rect = { x0: -Infinity, top: -Infinity, x1: Infinity, bottom: Infinity };
const UPRIGHT: PhrasedText = { frame: { rotation: 0, isMirrored: false }, phrases: [], hasRightToLeft: false };

/**
 * The words whose centre is in `area` as one table, whether or not they look like one. Null if there are none.
 * Each of `columns` that is inside the area parts two columns, and no others are looked for.
 */
export function readAsTable(content: PageContent, area: Rect, columns?: number[]): Table | null {
  const texts = phrasePage(content.words.filter((word) => hasCentreIn(word, area)));
  if (texts.length === 0) return null;
  // The caller's boundaries run down the page, even through text that is on its side.
  const main = columns && texts[0].frame.rotation % 180 !== 0 ? UPRIGHT : texts[0];
  const page = makeTablePage(content, main, texts, new Set());
  const phrases = page.pool.phrasesWithin(EVERYWHERE);
  if (phrases.length === 0) return null;

  const framed = frameRect(area, main.frame);
  const words = wordsOf(phrases);
  const drawn = rulingsWithin(page.rulings, framed);
  const rulings = isGraphPaper(drawn, words.length) ? { horizontal: [], vertical: [] } : drawn;
  const lines = groupPhrases(phrases, rulings.vertical);
  const em = usualSize(words);
  const outline = outlineOf(boundsOf(phrases), rulings);
  if (!columns) return fillTable(divideArea(outline, lines, rulings, em), page).table;
  const full = { ...outline, x0: framed.x0, x1: framed.x1 };
  const given = columnsAt(full, lines, boundariesIn(area, columns, main.frame));
  return fillTable(divideColumns(full, given, rulings.horizontal, em), page).table;
}

function hasCentreIn(word: Rect, { x0, top, x1, bottom }: Rect): boolean {
  const [x, y] = [centreOf(word), word.top + heightOf(word) / 2];
  return x >= x0 && x <= x1 && y >= top && y <= bottom;
}

/** The margin that a caller leaves around a table's frame is no row or column. */
function outlineOf(text: Rect, { horizontal, vertical }: Rulings): Rect {
  return {
    x0: Math.min(text.x0, vertical[0]?.at ?? Infinity),
    top: Math.min(text.top, horizontal[0]?.at ?? Infinity),
    x1: Math.max(text.x1, vertical.at(-1)?.at ?? -Infinity),
    bottom: Math.max(text.bottom, horizontal.at(-1)?.at ?? -Infinity),
  };
}

function boundariesIn(area: Rect, columns: number[], frame: Frame): number[] {
  return [...new Set(columns)]
    .filter((x) => x > area.x0 && x < area.x1)
    .map((x) => frameRect({ ...area, x0: x, x1: x }, frame).x0)
    .sort((a, b) => a - b);
}
