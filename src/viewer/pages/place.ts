export interface Rect {
  x0: number;
  top: number;
  x1: number;
  bottom: number;
}

/** Coordinates are points from the page's top-left, and the sheet sets `--point`, so boxes fit at any size. */
export function points(length: number): string {
  return `calc(${length} * var(--point))`;
}

export function place(element: HTMLElement, { x0, top, x1, bottom }: Rect): HTMLElement {
  Object.assign(element.style, {
    left: points(x0),
    top: points(top),
    width: points(x1 - x0),
    height: points(bottom - top),
  });
  return element;
}
