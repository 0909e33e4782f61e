import { boundsOf, type Rect } from "../../model/geometry.ts";
import { splitWhere } from "../lists.ts";
import { RowIndex } from "./row-index.ts";

export interface Square extends Rect {
  /** The shapes that it is drawn with. */
  sides: Rect[];
}

export interface RoundedSquare {
  /** The very object that is among the page's drawings. */
  outline: Rect;
  /** Undefined when it is not filled. */
  color: number | undefined;
}

// In points.
const SIDES = { min: 5.5, max: 22 };
const CORNER_SLACK = 1.2;
const MAX_ASPECT = 1.25;
/** In sides. The boxes for the letters of a name or a date stand closer. */
const MIN_GRID_PITCH = 1.8;
/** Of 255, in every channel. */
const PALE = 0xd0;

export function isPale(color: number): boolean {
  return Math.min(color >> 16, (color >> 8) & 0xff, color & 0xff) >= PALE;
}

export function hasCheckboxSize({ x0, top, x1, bottom }: Rect): boolean {
  const shorter = Math.min(x1 - x0, bottom - top);
  const longer = Math.max(x1 - x0, bottom - top);
  return shorter >= SIDES.min && longer <= SIDES.max && longer <= MAX_ASPECT * shorter;
}

/** The small squares that four rules make and that no other rule touches, as one would a table's cell. */
export function findSquares(rules: Rect[]): Square[] {
  const tops = rules.filter(({ x0, x1 }) => x1 - x0 >= SIDES.min && x1 - x0 <= SIDES.max);
  if (tops.length < 2) return [];
  const index = new RowIndex(rules);
  const squares: Square[] = [];
  const used = new Set<Rect>();
  for (const upper of tops) {
    if (used.has(upper)) continue;
    const { x0, top, x1 } = upper;
    const left = index
      .near({ x0, top, x1: x0, bottom: top }, CORNER_SLACK)
      ?.find((rule) => rule.x0 === rule.x1 && rule.bottom - top >= SIDES.min);
    const box = left && { x0, top, x1, bottom: left.bottom };
    const sides = box && hasCheckboxSize(box) ? index.near(box, CORNER_SLACK) : undefined;
    if (!box || !sides) continue;
    const kinds = new Set(sides.map((side) => sideOf(side, box)));
    if (kinds.size !== 4 || kinds.has(-1)) continue;
    for (const side of sides) used.add(side);
    squares.push({ ...boundsOf(sides), sides });
  }
  return squares;
}

/** Those that stand well apart in rows and columns, as a questionnaire's do. Forms are seldom lined up exactly. */
export function findGridded(squares: Square[]): Set<Square> {
  const linesOf = (some: Square[], edge: "top" | "x0"): Square[][] =>
    splitWhere(
      some.toSorted((a, b) => a[edge] - b[edge]),
      (square, previous) => square[edge] - previous[edge] > (square.x1 - square.x0) / 2,
    ).filter((line) => line.length > 1);
  const isSpaced = (row: Square[]): boolean =>
    row
      .sort((a, b) => a.x0 - b.x0)
      .every(({ x0, x1 }, at) => at === 0 || x0 - row[at - 1].x0 >= MIN_GRID_PITCH * (x1 - x0));
  return new Set(linesOf(linesOf(squares, "top").filter(isSpaced).flat(), "x0").flat());
}

function sideOf(rule: Rect, { x0, top, x1, bottom }: Rect): number {
  return [
    [x0, top, x1, top],
    [x0, bottom, x1, bottom],
    [x0, top, x0, bottom],
    [x1, top, x1, bottom],
  ].findIndex((side) =>
    [rule.x0, rule.top, rule.x1, rule.bottom].every((edge, at) => Math.abs(edge - side[at]) <= CORNER_SLACK),
  );
}
