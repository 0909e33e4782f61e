export interface Rect {
  x0: number;
  top: number;
  x1: number;
  bottom: number;
}

export interface Point {
  x: number;
  y: number;
}

export interface PageSize {
  number: number;
  label: string | null;
  width: number;
  height: number;
}

/** Coordinates are points from the page's top-left, so as percentages they fit the page at any size. */
export function placed({ x0, top, x1, bottom }: Rect, { width, height }: PageSize): Record<string, string> {
  const percent = (length: number, whole: number): string => `${(100 * length) / whole}%`;
  return {
    left: percent(x0, width),
    top: percent(top, height),
    width: percent(x1 - x0, width),
    height: percent(bottom - top, height),
  };
}

/** From the window's coordinates to those of the page that `sheet` shows. */
export function toPage({ x, y }: Point, sheet: Element, page: PageSize): Point {
  const { left, top, width } = sheet.getBoundingClientRect();
  return { x: ((x - left) * page.width) / width, y: ((y - top) * page.width) / width };
}

export function spanning(a: Point, b: Point): Rect {
  return { x0: Math.min(a.x, b.x), top: Math.min(a.y, b.y), x1: Math.max(a.x, b.x), bottom: Math.max(a.y, b.y) };
}

export function around(rects: Rect[]): Rect {
  return rects.reduce((a, b) => ({
    x0: Math.min(a.x0, b.x0),
    top: Math.min(a.top, b.top),
    x1: Math.max(a.x1, b.x1),
    bottom: Math.max(a.bottom, b.bottom),
  }));
}

export function centreOf({ x0, top, x1, bottom }: Rect): Point {
  return { x: (x0 + x1) / 2, y: (top + bottom) / 2 };
}

export function rectOf({ left, top, right, bottom }: DOMRect): Rect {
  return { x0: left, top, x1: right, bottom };
}

/** 0 inside. */
export function distance({ x, y }: Point, { x0, top, x1, bottom }: Rect): number {
  return Math.hypot(Math.max(x0 - x, 0, x - x1), Math.max(top - y, 0, y - bottom));
}

/** The first of the items that cost least. */
export function least<Item>(items: Iterable<Item>, cost: (item: Item) => number): Item | undefined {
  let [best, lowest]: [Item | undefined, number] = [undefined, Number.POSITIVE_INFINITY];
  for (const item of items) {
    const price = cost(item);
    if (price < lowest) [best, lowest] = [item, price];
  }
  return best;
}
