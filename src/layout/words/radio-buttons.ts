import type { Rect } from "../../model/geometry.ts";
import type { Fill } from "../../model/page-content.ts";
import { groupBy } from "../group-by.ts";
import { count, MOST } from "../lists.ts";
import { contains, widthOf } from "../rects.ts";
import { findGridded, isPale, type RoundedSquare, type Square } from "./drawn-squares.ts";
import { RowIndex } from "./row-index.ts";

/** Its `sides` are all the shapes that it is drawn with, its dot included. */
export interface RadioButton extends Square {
  isChosen: boolean;
}

/** More are the points of a chart. */
const MAX_CIRCLES = 600;
// As shares of a button's width.
const MIN_DOT = 0.25;
const MAX_DOT = 0.75;
/** In points. A stroke lies a little inside or outside its fill. */
const SLACK = 1;

/**
 * Circles of one size, some empty and some filled or dotted, that nearly all have a label or a place in a grid. Bullets
 * are all alike, and neither a chart's points nor the dots of a rating have labels.
 */
export function findRadioButtons(
  { circles, drawings, fills }: { circles: RoundedSquare[]; drawings: Rect[]; fills: Fill[] },
  hasLabel: (button: RadioButton, isGridded: boolean) => boolean,
): RadioButton[] {
  if (circles.length < 2 || circles.length > MAX_CIRCLES) return [];
  const colors = new Map<Rect, number | undefined>(circles.map(({ outline, color }) => [outline, color]));
  for (const fill of fills) colors.set(fill, fill.color);
  const shapes = new RowIndex([...drawings, ...fills]);
  const used = new Set<Rect>();
  const buttons: RadioButton[] = [];
  for (const { outline } of circles.toSorted((a, b) => widthOf(b.outline) - widthOf(a.outline))) {
    if (used.has(outline)) continue;
    const sides = shapes.near(outline)?.filter((shape) => contains(outline, shape, SLACK)) ?? [];
    for (const side of sides) used.add(side);
    buttons.push({ ...outline, sides, isChosen: isChosen(outline, sides, colors) });
  }
  return [...groupBy(buttons, (button) => Math.round(widthOf(button) / (2 * SLACK))).values()].flatMap((alike) => {
    const chosen = count(alike, (button) => button.isChosen);
    if (chosen === 0 || chosen > alike.length / 2) return [];
    const gridded = findGridded(alike);
    const labelled = alike.filter((button) => hasLabel(button, gridded.has(button)));
    return labelled.length > MOST * alike.length ? labelled : [];
  });
}

/** It holds a dot, or the last coat that fills it is dark. */
function isChosen(outline: Rect, shapes: Rect[], colors: Map<Rect, number | undefined>): boolean {
  const shareOf = (shape: Rect): number => widthOf(shape) / widthOf(outline);
  const coat = shapes.findLast((shape) => shareOf(shape) > MAX_DOT && colors.get(shape) !== undefined);
  if (coat && !isPale(colors.get(coat) as number)) return true;
  return shapes.some(
    (shape) => shareOf(shape) >= MIN_DOT && shareOf(shape) <= MAX_DOT && !isPale(colors.get(shape) ?? 0),
  );
}
