import type { Rect } from "../../../model/geometry.ts";
import { type Edge, isRuled, slotAt } from "../grid/edges.ts";
import { count, MOST } from "../lists.ts";
import { areaOf, contains, heightOf, intersects, widthOf } from "../rects.ts";
import type { Candidate } from "./candidate.ts";

/** A ruled grid that is this full of text is a table, whatever is drawn over it. */
const FULL = { density: 0.85, cells: 12, dividedCells: 8 };
const MIN_PICTURES = 3;
const MAX_DENSITY_AMONG_PICTURES = 0.65;
const MAX_DENSITY_AMONG_IMAGES = 0.8;
const MIN_BAR_LENGTHS = 3;
/** Of the grid's width or height. */
const MAX_STUB_LENGTH = 0.4;
/** Of the inner edges. */
const MAX_STUBS = 0.45;
/** In ems. An image this near to the grid's bounds is its backdrop, or the scan that it was read from. */
const BACKDROP_SLACK = 3;

/** Whether the grid is the axes, boxes or labels of a chart or diagram. */
export function isFigure(candidate: Candidate): boolean {
  const { area, em, page, density, filled, evidence } = candidate;
  const isFull = density > FULL.density && filled.length >= (candidate.isDivided ? FULL.dividedCells : FULL.cells);
  if (isFull && evidence !== "alignment") return false;
  const isInside = (shape: Rect): boolean => intersects(shape, area, 0) && !contains(shape, area, em);
  const drawings = page.content.drawings.filter(isInside);
  const pictures = count(drawings, (shape) => Math.max(widthOf(shape), heightOf(shape)) > 2 * em);
  return (
    drawings.some((shape) => crossesCells(shape, candidate)) ||
    (pictures >= MIN_PICTURES && density < MAX_DENSITY_AMONG_PICTURES) ||
    (evidence === "alignment" && labelsPictures(drawings, page.content.images.filter(isInside), candidate)) ||
    hasStubs(candidate) ||
    hasBars(candidate, isInside)
  );
}

/** As a curve does, and an icon in a cell does not. */
function crossesCells(shape: Rect, { em, rows, columns, evidence }: Candidate): boolean {
  const crosses = (edges: Edge[], from: number, to: number): boolean =>
    slotAt(edges, from + em / 2) < slotAt(edges, to - em / 2);
  return (
    widthOf(shape) > em &&
    crosses(rows.edges, shape.top, shape.bottom) &&
    (evidence !== "grid" || crosses(columns.edges, shape.x0, shape.x1))
  );
}

function labelsPictures(drawings: Rect[], images: Rect[], { area, em, pieces, density }: Candidate): boolean {
  return (
    drawings.length > pieces.length / 3 ||
    (images.length > 1 && density < MAX_DENSITY_AMONG_IMAGES) ||
    images.some(
      (image) =>
        areaOf(image) > areaOf(area) / 4 && intersects(image, area, em) && !contains(image, area, BACKDROP_SLACK * em),
    )
  );
}

/** A table's lines run a long way. Those of boxes and ticks stop short. */
function hasStubs({ rows, columns, area }: Candidate): boolean {
  const stubsIn = (edges: Edge[], length: number): number =>
    count(
      edges.slice(1, -1),
      (edge) =>
        isRuled(edge) && edge.rulings.reduce((sum, { from, to }) => sum + to - from, 0) < MAX_STUB_LENGTH * length,
    );
  const innerEdges = rows.edges.length - 2 + (columns.edges.length - 2);
  return stubsIn(rows.edges, widthOf(area)) + stubsIn(columns.edges, heightOf(area)) > MAX_STUBS * innerEdges;
}

/** Bars have one colour, one thickness and one foot, and many lengths. So may the shading in a well-filled grid. */
function hasBars({ page, evidence, density, rows }: Candidate, isInside: (shape: Rect) => boolean): boolean {
  if (evidence === "grid" && density >= MOST && rows.headerCount > 0) return false;
  const series = new Map<string, Set<number>>();
  const isBar = (kind: string, foot: number, thickness: number, length: number): boolean => {
    const key = `${kind} ${Math.round(foot)} ${Math.round(thickness)}`;
    const lengths = series.get(key) ?? new Set();
    series.set(key, lengths.add(Math.round(length)));
    return lengths.size >= MIN_BAR_LENGTHS;
  };
  return page.content.fills
    .filter(isInside)
    .some(
      (fill) =>
        isBar(`upright ${fill.color}`, fill.bottom, widthOf(fill), heightOf(fill)) ||
        isBar(`level ${fill.color}`, fill.x0, heightOf(fill), widthOf(fill)),
    );
}
