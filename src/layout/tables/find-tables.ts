import { type Rect, union } from "../../model/geometry.ts";
import type { PageContent, Word } from "../../model/page-content.ts";
import { onPage, splitByFrame } from "../order/frame.ts";
import { findAlignedAreas } from "./aligned-areas.ts";
import { type FoundTable, fillTable } from "./fill-table.ts";
import { findGridAreas } from "./grid-areas.ts";
import { growArea } from "./grow-area.ts";
import { isTable } from "./is-table.ts";
import { readGrid } from "./read-grid.ts";
import { heightOf, intersects, widthOf } from "./rects.ts";
import { findRuledAreas } from "./ruled-areas.ts";
import { REACH } from "./rulings.ts";
import { type Evidence, makeSheet, type Sheet } from "./sheet.ts";

export type { FoundTable };

const MIN_WORDS = 4;

/** The page's tables, from the top down. No word is in two of them. */
export function findTables(content: PageContent): FoundTable[] {
  const found: FoundTable[] = [];
  const taken = new Set<Word>();
  for (const { frame, words } of splitByFrame(content.words)) {
    if (words.length < MIN_WORDS) continue;
    const sheet = makeSheet(content, frame, taken);
    const inFrame: { area: Rect; table: FoundTable }[] = [];
    for (const [area, evidence] of candidateAreas(sheet, taken)) {
      if (inFrame.some((other) => intersects(other.area, area, REACH))) continue;
      const grid = readGrid(area, sheet);
      if (!grid || !isTable(grid, evidence, sheet)) continue;
      const table = fillTable(grid, sheet);
      for (const word of table.words) taken.add(word);
      inFrame.push({ area: grid.area, table });
    }
    inFrame.sort((a, b) =>
      Math.abs(a.area.top - b.area.top) > REACH ? a.area.top - b.area.top : a.area.x0 - b.area.x0,
    );
    for (const { table } of inFrame) found.push(table);
  }
  return found;
}

/** The surest first. Lazy, so that each step sees only the words that earlier tables have left. */
function* candidateAreas(sheet: Sheet, taken: ReadonlySet<Word>): Generator<[Rect, Evidence]> {
  const ruled = findRuledAreas(sheet);
  const grids = findGridAreas(sheet.rulings).sort((a, b) => widthOf(a) * heightOf(a) - widthOf(b) * heightOf(b));
  for (const grid of grids) {
    if (grid.isShade) continue;
    const whole = ruled.filter((area) => isSameWidth(area, grid) && intersects(area, grid, REACH)).reduce(union, grid);
    yield [grid.isFramed ? whole : growArea(whole, sheet, false), "grid"];
  }
  for (const area of ruled.sort((a, b) => widthOf(b) - widthOf(a))) {
    const grown = growArea(area, sheet, false);
    yield [grown, heightOf(grown) > 3 * heightOf(area) ? "alignment" : "rules"];
  }
  for (const grid of grids) if (grid.isShade) yield [grid, "grid"];
  for (const stretch of sheet.stretches) {
    const words = stretch.filter((word) => word.rotation === 0 && !taken.has(onPage(word)));
    for (const area of findAlignedAreas(words)) yield [growArea(area, sheet, true), "alignment"];
  }
}

function isSameWidth(a: Rect, b: Rect): boolean {
  return Math.abs(a.x0 - b.x0) < 2 * REACH && Math.abs(a.x1 - b.x1) < 2 * REACH;
}
