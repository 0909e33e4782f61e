import { boundsOf, type Rect, union } from "../../../model/geometry.ts";
import { groupPhrases } from "../page/phrases.ts";
import { REACH } from "../page/rulings.ts";
import type { Evidence, TablePage } from "../page/table-page.ts";
import { areaOf, heightOf, intersects, widthOf } from "../rects.ts";
import { findAlignedLines } from "./aligned-lines.ts";
import { findGridAreas } from "./grid-areas.ts";
import { type Border, growArea } from "./grow-area.ts";
import { hasTotalBelow } from "./rows-below.ts";
import { findRuledAreas } from "./ruled-areas.ts";

/** Rules no longer vouch for an area that has grown to this many times the height between them. */
const MAX_RULED_GROWTH = 3;

/** The areas that may be tables, the surest first. Lazy, so that each sees only the words that earlier tables have left. */
export function* candidateAreas(page: TablePage): Generator<[Rect, Evidence]> {
  const grow = (area: Rect, border: Border = "rules"): Rect =>
    growArea(area, groupPhrases(page.pool.phrasesWithin(area)), page, border);
  const ruled = findRuledAreas(page).sort((a, b) => widthOf(b) - widthOf(a));
  const grids = findGridAreas(page.rulings).sort((a, b) => areaOf(a) - areaOf(b));
  for (const grid of grids) {
    if (grid.isShade) continue;
    const whole = ruled.filter((area) => continues(area, grid)).reduce(union, grid);
    yield [!grid.isFramed ? grow(whole) : hasTotalBelow(whole, page) ? grow(whole, "frame") : whole, "grid"];
  }
  for (const area of ruled) {
    const grown = grow(area);
    yield [grown, heightOf(grown) > MAX_RULED_GROWTH * heightOf(area) ? "alignment" : "rules"];
  }
  for (const grid of grids) if (grid.isShade) yield [grow(grid), "grid"];
  for (const stretch of page.stretches) {
    for (const lines of findAlignedLines(page.pool.free(stretch)).sort((a, b) => b.length - a.length))
      yield [growArea(boundsOf(lines), lines, page, "none"), "alignment"];
  }
}

/** Some tables have lines between their columns in the header alone. */
function continues(area: Rect, grid: Rect): boolean {
  return (
    Math.abs(area.x0 - grid.x0) < 2 * REACH && Math.abs(area.x1 - grid.x1) < 2 * REACH && intersects(area, grid, REACH)
  );
}
