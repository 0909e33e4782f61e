import { boundsOf, type Rect } from "../../model/geometry.ts";
import { groupBy } from "../group-by.ts";
import { count } from "../lists.ts";
import { areaOf, contains, heightOf, intersects, widthOf } from "../rects.ts";
import type { Cluster } from "./clusters.ts";
import type { Scene } from "./scene.ts";
import { coveredShare, type Shape } from "./shapes.ts";

// In ems.
/** A larger drawing is no letter, bullet or arrowhead. */
const MIN_STROKE = 2;
const MIN_PICTURE = 3;
const MAX_SHADED_LINE = 3;
const MAX_BULLET_GAP = 2;
/** Of the cluster's area, what its telling shapes must reach over. A logo does not make its letterhead a figure. */
const MIN_SPREAD = 0.15;
/** Of a bar, what text covers when it is a highlight. */
const MIN_HIGHLIGHTED = 0.35;
const MIN_BAR_LENGTHS = 3;
const MIN_BAR_ASPECT = 4;
const MIN_MARKS = 3;
const MIN_ARROWS = 2;
/** So many drawings are a figure's, and are not looked at one by one. */
const MAX_TESTED = 100;

/** What shows that a cluster is a chart or a diagram, and not the frames and shading of a form or a layout. */
export function drawnEvidence(cluster: Cluster, scene: Scene): string | undefined {
  const { em } = scene;
  const { shapes } = cluster;
  const isSpread = (some: Rect[]): boolean => some.length > 0 && areaOf(boundsOf(some)) > MIN_SPREAD * areaOf(cluster);
  const isLarge = (shape: Rect): boolean => Math.max(widthOf(shape), heightOf(shape)) > MIN_STROKE * em;
  const isPicture = (shape: Shape): boolean =>
    shape.kind === "image" && Math.min(widthOf(shape), heightOf(shape)) > MIN_PICTURE * em;
  const drawings = shapes.filter((shape) => shape.kind === "drawing");
  const lines = shapes.filter((shape) => shape.kind === "rule" && isLarge(shape));
  const without = (some: Shape[], isPlain: (shape: Shape) => boolean): Shape[] =>
    some.length > MAX_TESTED ? some : some.filter((shape) => !isPlain(shape));

  if (hasBars(shapes, scene)) return "bars of several lengths on one foot";
  const large = drawings.filter(isLarge);
  const strokes = without(large, (shape) => isRoundedFrame(shape, lines) || isPanel(shape, large, scene));
  if (isSpread(strokes) && shapes.length > (strokes.length > 1 ? 1 : large.length + 1))
    return "curves or slanted lines";
  const small = drawings.filter((shape) => !isLarge(shape));
  const marks = without(small, (shape) => isBeforeText(shape, scene));
  const hasLabels = scene.loose.some((passage) => contains(cluster, passage, em));
  if (lines.length > 0 && hasLabels && marks.length >= Math.max(MIN_MARKS, small.length / 2) && isSpread(marks)) {
    return "lines with arrowheads or points";
  }
  if (hasLabels && count(small.slice(0, MAX_TESTED), (mark) => isArrowhead(mark, lines)) >= MIN_ARROWS) return "arrows";
  const pictures = shapes.filter(isPicture);
  return isSpread(pictures) && (pictures.length > 1 || drawings.length > 0) ? "pictures among shapes" : undefined;
}

/** It caps the end of a line, and lies on it. */
function isArrowhead(mark: Rect, lines: Rect[]): boolean {
  const x = (mark.x0 + mark.x1) / 2;
  const y = (mark.top + mark.bottom) / 2;
  return lines.some(
    (line) =>
      intersects(line, mark, -1) &&
      (widthOf(line) > 0
        ? Math.abs(line.top - y) < 1 && (line.x0 >= mark.x0 || line.x1 <= mark.x1)
        : Math.abs(line.x0 - x) < 1 && (line.top >= mark.top || line.bottom <= mark.bottom)),
  );
}

/** The straight sides of a box with round corners are among the rules. */
function isRoundedFrame(shape: Rect, lines: Rect[]): boolean {
  const isSideAt = (y: number): boolean =>
    lines.some((line) => Math.abs(line.top - y) < 1 && contains(shape, line, 1) && widthOf(line) > widthOf(shape) / 2);
  return isSideAt(shape.top) && isSideAt(shape.bottom);
}

/** A banner behind a few words, or one of a set of cards. */
function isPanel(shape: Rect, all: Rect[], { loose, em }: Scene): boolean {
  const texts = loose.filter((passage) => contains(shape, passage, em / 4));
  const isTwin = (other: Rect): boolean =>
    !contains(shape, other, em) &&
    Math.abs(widthOf(other) - widthOf(shape)) + Math.abs(heightOf(other) - heightOf(shape)) < 1;
  const isBar = heightOf(shape) < MAX_SHADED_LINE * em && widthOf(shape) > MIN_BAR_ASPECT * heightOf(shape);
  return texts.some((text) => widthOf(text) > widthOf(shape) / 3) || (texts.length > 0 && (isBar || all.some(isTwin)));
}

/** As a bullet or a button is. */
function isBeforeText(shape: Rect, { loose, prose, em }: Scene): boolean {
  const follows = ({ x0, top, bottom }: Rect): boolean =>
    x0 > shape.x0 && x0 < shape.x1 + MAX_BULLET_GAP * em && top < shape.bottom && bottom > shape.top;
  return Math.abs(widthOf(shape) - heightOf(shape)) < em / 8 && (loose.some(follows) || prose.some(follows));
}

/** Bars have one thickness and one foot, and many lengths. So has the shading behind ragged lines of text. */
function hasBars(shapes: Shape[], { loose, em }: Scene): boolean {
  const fills = shapes.filter((shape) => shape.kind === "fill");
  if (fills.length < MIN_BAR_LENGTHS) return false;
  const isHighlight = (bar: Rect): boolean =>
    heightOf(bar) < MAX_SHADED_LINE * em && coveredShare(bar, loose) > MIN_HIGHLIGHTED;
  const isSeries = (foot: keyof Rect, across: (bar: Rect) => number, along: (bar: Rect) => number): boolean =>
    [...groupBy(fills, (bar) => `${Math.round(bar[foot])} ${Math.round(across(bar))}`).values()].some(
      (bars) =>
        new Set(bars.map((bar) => Math.round(along(bar)))).size >= MIN_BAR_LENGTHS &&
        count(bars.slice(0, MIN_BAR_LENGTHS), isHighlight) < 2,
    );
  return (
    isSeries("bottom", widthOf, heightOf) || isSeries("top", widthOf, heightOf) || isSeries("x0", heightOf, widthOf)
  );
}
