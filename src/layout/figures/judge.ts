import type { Rect } from "../../model/geometry.ts";
import { groupBy } from "../group-by.ts";
import { count } from "../tables/lists.ts";
import { areaOf, contains, heightOf, widthOf } from "../tables/rects.ts";
import { refused, taken, type Verdict } from "../verdict.ts";
import type { Cluster } from "./clusters.ts";
import type { Scene } from "./scene.ts";
import { coveredShare, type Shape } from "./shapes.ts";

// In ems.
const MIN_SIDE = 3;
const MIN_AREA = 24;
const MIN_VECTOR_AREA = 50;
const MIN_CAPTIONED_SIDE = 1.5;
/** A larger drawing is no letter, bullet or arrowhead. */
const MIN_STROKE = 2;
/** Shares of the page's height and area. */
const MARGIN = 0.125;
const MAX_LOGO = 0.04;
const MIN_BACKGROUND = 0.8;
/** Shares of the cluster's area. */
const MIN_RASTER = 0.5;
const MAX_PROSE = 0.12;
const MAX_TEXT = 0.35;
const MAX_TEXT_ON_RASTER = 0.15;
const MIN_BAR_LENGTHS = 3;
const MIN_SMALL_DRAWINGS = 3;
const MAX_PANEL_TESTS = 40;

export function isRaster(cluster: Cluster): boolean {
  const covered = cluster.shapes.reduce((sum, shape) => sum + (shape.kind === "image" ? areaOf(shape) : 0), 0);
  return covered > MIN_RASTER * areaOf(cluster);
}

/** Whether shapes that lie together are a picture, a chart or a diagram. */
export function judge(cluster: Cluster, hasCaption: boolean, scene: Scene): Verdict {
  const refusal = hasCaption ? refuseCaptioned(cluster, scene) : refuse(cluster, scene);
  if (refusal) return refused(refusal);
  const rule = isRaster(cluster) ? "a picture" : drawnEvidence(cluster, scene);
  return rule || hasCaption ? taken(rule ?? "shapes with a caption") : refused("only rules, frames and panels");
}

function refuseCaptioned(cluster: Cluster, { em, prose, tables }: Scene): string | undefined {
  if (Math.min(widthOf(cluster), heightOf(cluster)) < MIN_CAPTIONED_SIDE * em) return "too small";
  if (coveredShare(cluster, tables) > 1 / 2) return "a table fills it";
  return coveredShare(cluster, prose) > MAX_TEXT ? "running text fills it" : undefined;
}

function refuse(cluster: Cluster, scene: Scene): string | undefined {
  const { em, page, prose, tables, loose } = scene;
  const isPicture = isRaster(cluster);
  const area = areaOf(cluster);
  const leastArea = (isPicture ? MIN_AREA : MIN_VECTOR_AREA) * em * em;
  if (Math.min(widthOf(cluster), heightOf(cluster)) < MIN_SIDE * em || area < leastArea) return "too small";
  if (isPicture && area > MIN_BACKGROUND * areaOf(page)) return "it is the page's background, or its scan";
  const depth = MARGIN * heightOf(page);
  const reach = area < MAX_LOGO * areaOf(page) ? heightOf(cluster) / 2 : heightOf(cluster);
  if (Math.min(cluster.top - page.top, page.bottom - cluster.bottom) + reach < depth) return "a logo in the margin";
  if (coveredShare(cluster, [...prose, ...tables]) > MAX_PROSE) return "running text or a table fills it";
  const text = coveredShare(
    cluster,
    loose.flatMap((passage): Rect[] => (passage.isTurned ? [passage] : passage.lines)),
  );
  return text > (isPicture ? MAX_TEXT_ON_RASTER : MAX_TEXT) ? "it is the backdrop of its text" : undefined;
}

function drawnEvidence(cluster: Cluster, scene: Scene): string | undefined {
  const { em } = scene;
  const { shapes } = cluster;
  const isLarge = (shape: Rect): boolean => Math.max(widthOf(shape), heightOf(shape)) > MIN_STROKE * em;
  if (shapes.some((shape) => shape.kind === "image" && Math.min(widthOf(shape), heightOf(shape)) > MIN_SIDE * em)) {
    return "pictures among shapes";
  }
  if (hasBars(shapes, scene)) return "bars of several lengths on one foot";
  const drawings = shapes.filter((shape) => shape.kind === "drawing");
  const large = drawings.filter(isLarge);
  const strokes = large.length > MAX_PANEL_TESTS ? large : large.filter((shape) => !isPanel(shape, scene));
  const hasLabels = scene.loose.some((passage) => contains(cluster, passage, em));
  if (strokes.length > 1 || (strokes.length === 1 && shapes.length > large.length + 1))
    return "curves or slanted lines";
  const hasLines = shapes.some((shape) => shape.kind === "rule" && isLarge(shape));
  const marks = drawings.length - large.length;
  const isFormLike = count(drawings, (shape) => isBeforeText(shape, scene)) > marks / 2;
  return hasLines && hasLabels && marks >= MIN_SMALL_DRAWINGS && !isFormLike
    ? "lines with arrowheads or points"
    : undefined;
}

/** A rounded box or a banner behind a few words. */
function isPanel(shape: Rect, { loose, em }: Scene): boolean {
  return loose.some((passage) => contains(shape, passage, em / 4) && widthOf(passage) > widthOf(shape) / 3);
}

/** As a bullet or a tick box is. */
function isBeforeText(shape: Rect, { loose, em }: Scene): boolean {
  const isSquare = Math.abs(widthOf(shape) - heightOf(shape)) < em / 8;
  return (
    isSquare &&
    loose.some(
      ({ x0, top, bottom }) => x0 > shape.x1 && x0 < shape.x1 + 2 * em && top < shape.bottom && bottom > shape.top,
    )
  );
}

/** Bars have one thickness and one foot, and many lengths. So has the shading behind ragged lines of text. */
function hasBars(shapes: Shape[], { loose, em }: Scene): boolean {
  const fills = shapes.filter((shape) => shape.kind === "fill");
  const isSeries = (
    foot: (bar: Rect) => number,
    across: (bar: Rect) => number,
    along: (bar: Rect) => number,
  ): boolean =>
    [...groupBy(fills, (bar) => `${Math.round(foot(bar))} ${Math.round(across(bar))}`).values()].some(
      (bars) =>
        new Set(bars.map((bar) => Math.round(along(bar)))).size >= MIN_BAR_LENGTHS &&
        !bars.slice(0, MIN_BAR_LENGTHS).every((bar) => coveredShare(bar, loose) > MAX_TEXT && heightOf(bar) < 3 * em),
    );
  return (
    isSeries(({ bottom }) => bottom, widthOf, heightOf) ||
    isSeries(({ top }) => top, widthOf, heightOf) ||
    isSeries(({ x0 }) => x0, heightOf, widthOf)
  );
}
