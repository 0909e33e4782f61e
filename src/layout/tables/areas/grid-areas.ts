import { boundsOf, type Rect } from "../../../model/geometry.ts";
import { countBefore, isInner, REACH, type Ruling, type Rulings } from "../page/rulings.ts";

export interface GridArea extends Rect {
  /** Made of shading alone. */
  isShade: boolean;
  /** Closed by a line at both sides, so that what is outside is not part of it. */
  isFramed: boolean;
}

/** A frame, or lines crossed once, make no grid. */
const MIN_RULINGS = 5;
const MIN_OPEN_RULINGS = 3;

/** The areas where horizontal and vertical lines meet to make cells. */
export function findGridAreas({ horizontal, vertical }: Rulings): GridArea[] {
  if (horizontal.length === 0 || vertical.length === 0) return [];
  const areas: GridArea[] = [];
  for (const group of connectedGroups(horizontal, vertical)) {
    const size = group.horizontal.length + group.vertical.length;
    if (size < MIN_OPEN_RULINGS || group.horizontal.length === 0) continue;
    const bounds = boundsOf([
      ...group.horizontal.map(({ at, from, to }) => ({ x0: from, top: at, x1: to, bottom: at })),
      ...group.vertical.map(({ at, from, to }) => ({ x0: at, top: from, x1: at, bottom: to })),
    ]);
    const isDivided = group.vertical.some((rule) => isInner(rule, bounds));
    if (isDivided || size >= MIN_RULINGS)
      areas.push({
        isShade: group.vertical.every((rule) => rule.isShade),
        isFramed: [group.vertical[0], group.vertical[group.vertical.length - 1]].every(
          (side) => !side.isShade && !isInner(side, bounds),
        ),
        ...bounds,
      });
  }
  return areas;
}

function connectedGroups(horizontal: Ruling[], vertical: Ruling[]): Iterable<Rulings> {
  const parents = new Int32Array(vertical.length + horizontal.length).map((_, index) => index);
  const rootOf = (start: number): number => {
    let index = start;
    while (parents[index] !== index) index = parents[index] = parents[parents[index]];
    return index;
  };
  horizontal.forEach(({ at, from, to }, row) => {
    for (
      let col = countBefore(vertical, from - REACH);
      col < vertical.length && vertical[col].at <= to + REACH;
      col++
    ) {
      const meets = vertical[col].from - REACH <= at && at <= vertical[col].to + REACH;
      if (meets) parents[rootOf(vertical.length + row)] = rootOf(col);
    }
  });
  const groups = new Map<number, Rulings>();
  vertical.forEach((rule, col) => {
    const group = groups.get(rootOf(col));
    if (group) group.vertical.push(rule);
    else groups.set(rootOf(col), { horizontal: [], vertical: [rule] });
  });
  for (const [row, rule] of horizontal.entries()) groups.get(rootOf(vertical.length + row))?.horizontal.push(rule);
  return groups.values();
}
