import { boundsOf, type Rect, union } from "../../../model/geometry.ts";
import { count, MOST, median, quantile } from "../../lists.ts";
import { heightOf } from "../../rects.ts";
import { findGutters } from "../page/gutters.ts";
import type { TextLine } from "../page/phrases.ts";
import type { TablePage } from "../page/table-page.ts";
import { isWordy } from "../page/traits.ts";
import { headingsAbove } from "./headings-above.ts";
import { rowsBelow, totalsBelow } from "./rows-below.ts";

/** What marks an area out. */
export type Border = "frame" | "rules" | "none";

/** Times the usual size. */
const MAX_ROW_SIZE = 1.25;

/**
 * Takes in the lines nearby that keep to the columns of `lines`: headings over the first rule, rows under the last.
 * Nothing outside a frame belongs to it but the totals of its last column.
 */
export function growArea(area: Rect, lines: TextLine[], page: TablePage, border: Border): Rect {
  const gutters = findGutters(lines);
  if (gutters.length === 0) return area;
  const sizes = lines.map((line) => line.fontSize);
  const seed = {
    area,
    gutters,
    em: median(sizes),
    hasLongCells: count(lines, ({ phrases }) => phrases.length > 2 && phrases.some(isWordy)) > 1,
    maxFontSize: MAX_ROW_SIZE * quantile(sizes, MOST),
    isOpen: border === "none",
    page,
  };
  let grown = area;
  for (const next of border === "frame" ? [totalsBelow] : [headingsAbove, rowsBelow]) {
    for (let added = next(grown, seed); added.length > 0; added = next(grown, seed)) {
      const before = heightOf(grown);
      grown = union(grown, boundsOf(added));
      if (heightOf(grown) === before) break;
    }
  }
  return grown;
}
