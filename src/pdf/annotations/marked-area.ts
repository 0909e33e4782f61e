import type { Rect } from "../../model/geometry.ts";
import type { Word } from "../../model/page-content.ts";
import { type Matrix, transformRect } from "../matrix.ts";
import type { Dict } from "../pdfjs/core.ts";
import { asArray, asNumbers } from "../values.ts";

const NUMBERS_PER_QUAD = 8;
const MIN_COVERED_SHARE = 0.5;

/** An annotation that wraps has an area for each line. */
export function quadsOf(annotation: Dict, transform: Matrix): Rect[] | undefined {
  const entry = asArray(annotation.getArray("QuadPoints"));
  const points = asNumbers(entry, entry.length);
  if (!points || points.length < NUMBERS_PER_QUAD) return undefined;
  return Array.from({ length: Math.floor(points.length / NUMBERS_PER_QUAD) }, (_, index) => {
    const [x0, y0, x1, y1, x2, y2, x3, y3] = points.slice(index * NUMBERS_PER_QUAD, (index + 1) * NUMBERS_PER_QUAD);
    const [xs, ys] = [
      [x0, x1, x2, x3],
      [y0, y1, y2, y3],
    ];
    return transformRect([Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)], transform);
  });
}

/** Also true of a word that is longer than the area, as "[12]," is. */
export function covers(area: Rect, word: Word): boolean {
  const width = Math.min(area.x1, word.x1) - Math.max(area.x0, word.x0);
  const height = Math.min(area.bottom, word.bottom) - Math.max(area.top, word.top);
  return (
    width > MIN_COVERED_SHARE * Math.min(area.x1 - area.x0, word.x1 - word.x0) &&
    height > MIN_COVERED_SHARE * Math.min(area.bottom - area.top, word.bottom - word.top)
  );
}
