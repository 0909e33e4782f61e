import { intersect } from "../../layout/rects.ts";
import { hasCheckboxSize, type RoundedSquare } from "../../layout/words/drawn-squares.ts";
import { type Rect, union } from "../../model/geometry.ts";
import type { Fill } from "../../model/page-content.ts";
import { type GraphicsState, isEmpty } from "./graphics-state.ts";
import { CONTROL, CURVE, LINE, MOVE, type Path } from "./path.ts";

// In points.
export const MAX_RULE_THICKNESS = 3;
const MAX_HAIRLINE = 0.75;
const MAX_SLANT = 0.5;
const MIN_RULE_LENGTH = 1;
/** Among curves, only long straight stretches are rules, such as the sides of a rounded frame. */
const MIN_RULE_AMONG_CURVES = 10;
const CLIP_SLACK = 1;
/** As a share of its side. */
const MAX_CORNER_INSET = 0.12;
const MAX_RADIUS_ERROR = 0.12;
const MIN_CIRCLE_CURVES = 4;
const LETTER_HEIGHTS = { min: 2.5, max: 72 };
/** As a multiple of its height. */
const MAX_LETTER_WIDTH = 2;
/** A circle has 13 points, and markers on a chart no more. */
const MIN_LETTER_POINTS = 16;

/** Sorts what a page paints, besides text, into the kinds that layout tells apart. */
export class Shapes {
  readonly rules: Rect[] = [];
  readonly fills: Fill[] = [];
  readonly drawings: Rect[] = [];
  readonly images: Rect[] = [];
  readonly forms: Rect[] = [];
  readonly markedShapes = new Map<number, Rect>();
  readonly shapeRules = new Set<Rect>();
  readonly roundedSquares: RoundedSquare[] = [];
  readonly circles: RoundedSquare[] = [];
  letterShapes = 0;

  get count(): number {
    return this.rules.length + this.fills.length + this.drawings.length + this.images.length + this.forms.length;
  }

  stroke(path: Path, { clip, strokeWidth }: GraphicsState): void {
    const firstRule = this.rules.length;
    const isDrawing = !isRectilinear(path, 0, path.count);
    if (isDrawing) this.#addDrawing(path, clip, undefined);
    const minLength = isDrawing ? MIN_RULE_AMONG_CURVES : MIN_RULE_LENGTH;
    for (let index = 1; index < path.count; index++) {
      if (path.steps[index] !== LINE) continue;
      const width = Math.abs(path.xs[index] - path.xs[index - 1]);
      const height = Math.abs(path.ys[index] - path.ys[index - 1]);
      if (Math.min(width, height) > MAX_SLANT || Math.max(width, height) < minLength) continue;
      this.#addRule(path.bounds(index - 1, index + 1), clip);
    }
    if (isDrawing || strokeWidth > MAX_RULE_THICKNESS)
      for (const rule of this.rules.slice(firstRule)) this.shapeRules.add(rule);
  }

  fill(path: Path, { clip, fillColor }: GraphicsState): void {
    let isDrawing = false;
    let outer: Rect | undefined;
    for (let start = 0, end = 0; start < path.count; start = end) {
      end = path.subpathEnd(start);
      if (end - start < 3) continue;
      const bounds = path.bounds(start, end);
      const isStraight = isRectilinear(path, start, end);
      if (isRule(bounds, isStraight ? MIN_RULE_LENGTH : MIN_RULE_AMONG_CURVES)) this.#addRule(bounds, clip);
      else if (!isStraight) {
        isDrawing = true;
        if (end - start >= MIN_LETTER_POINTS && hasLetterSize(bounds)) this.letterShapes++;
      } else if (outer && isFrame(outer, bounds)) this.#replaceFillByFrame(outer, clip);
      else if (this.#addFill(intersect(bounds, clip), fillColor, clip)) {
        outer = bounds;
        continue;
      }
      outer = undefined;
    }
    if (isDrawing) this.#addDrawing(path, clip, fillColor);
  }

  /** Some writers draw their rules as stretched pixels. */
  image(bounds: Rect, clip: Rect): void {
    const isHairline = thicknessOf(bounds) <= MAX_HAIRLINE;
    if (isRule(bounds, isHairline ? MAX_RULE_THICKNESS : MIN_RULE_AMONG_CURVES)) this.#addRule(bounds, clip);
    else addClipped(this.images, bounds, clip);
  }

  /** One that fills the page is its background. */
  shading(clip: Rect, page: Rect): void {
    const isBackground = clip.x1 - clip.x0 >= page.x1 - CLIP_SLACK && clip.bottom - clip.top >= page.bottom / 2;
    if (!isBackground && thicknessOf(clip) > MAX_RULE_THICKNESS) addClipped(this.drawings, clip, page);
  }

  form(visible: Rect): void {
    if (!isEmpty(visible)) this.forms.push(visible);
  }

  /** Notes where a stretch of marked content paints. */
  mark(id: number, bounds: Rect, clip: Rect): void {
    const visible = intersect(bounds, clip);
    if (!isEmpty(visible)) this.markedShapes.set(id, union(this.markedShapes.get(id) ?? visible, visible));
  }

  #addDrawing(path: Path, clip: Rect, fillColor: number | undefined): void {
    const outline = intersect(path.bounds(0, path.count), clip);
    if (isEmpty(outline)) return;
    this.drawings.push(outline);
    if (!hasCheckboxSize(outline)) return;
    const kind = isRoundedSquare(path, outline) ? this.roundedSquares : isCircle(path, outline) && this.circles;
    if (!kind) return;
    const isRing = path.subpathEnd(0) < path.count - 1;
    kind.push({ outline, color: isRing ? undefined : fillColor });
  }

  #addFill(rect: Rect, color: number, clip: Rect): boolean {
    if (isEmpty(rect)) return false;
    if (thicknessOf(rect) > MAX_RULE_THICKNESS) {
      this.fills.push({ x0: rect.x0, top: rect.top, x1: rect.x1, bottom: rect.bottom, color });
      return true;
    }
    if (isRule(rect, MIN_RULE_LENGTH)) this.#addRule(rect, clip);
    return false;
  }

  #replaceFillByFrame({ x0, top, x1, bottom }: Rect, clip: Rect): void {
    this.fills.pop();
    for (const y of [top, bottom]) this.#addRule({ x0, top: y, x1, bottom: y }, clip);
    for (const x of [x0, x1]) this.#addRule({ x0: x, top, x1: x, bottom }, clip);
  }

  #addRule(rule: Rect, clip: Rect): void {
    if (rule.x1 - rule.x0 >= rule.bottom - rule.top) {
      rule.top = rule.bottom = (rule.top + rule.bottom) / 2;
      rule.x0 = Math.max(rule.x0, clip.x0);
      rule.x1 = Math.min(rule.x1, clip.x1);
      if (!(rule.top >= clip.top - CLIP_SLACK && rule.top <= clip.bottom + CLIP_SLACK)) return;
    } else {
      rule.x0 = rule.x1 = (rule.x0 + rule.x1) / 2;
      rule.top = Math.max(rule.top, clip.top);
      rule.bottom = Math.min(rule.bottom, clip.bottom);
      if (!(rule.x0 >= clip.x0 - CLIP_SLACK && rule.x0 <= clip.x1 + CLIP_SLACK)) return;
    }
    if (!isEmpty(rule)) this.rules.push(rule);
  }
}

function addClipped(rects: Rect[], rect: Rect, clip: Rect): void {
  const visible = intersect(rect, clip);
  if (!isEmpty(visible)) rects.push(visible);
}

/** Its first outline keeps to its bounds, and has a straight stretch on three sides at least. */
function isRoundedSquare(path: Path, { x0, top, x1, bottom }: Rect): boolean {
  const { xs, ys, steps } = path;
  const side = x1 - x0;
  let straights = 0;
  for (let index = 1, end = path.subpathEnd(0); index < end; index++) {
    const x = xs[index];
    const y = ys[index];
    if (Math.min(x - x0, x1 - x, y - top, bottom - y) > MAX_CORNER_INSET * side) return false;
    if (steps[index] !== LINE) continue;
    const width = Math.abs(x - xs[index - 1]);
    const height = Math.abs(y - ys[index - 1]);
    if (Math.min(width, height) > MAX_SLANT) return false;
    if (width + height > side / 3) straights++;
  }
  return straights >= 3;
}

/** Its first outline is made of curves that end on the circle in its bounds. */
function isCircle(path: Path, { x0, top, x1, bottom }: Rect): boolean {
  const { xs, ys, steps } = path;
  const radius = (x1 - x0) / 2;
  let curves = 0;
  for (let index = 1, end = path.subpathEnd(0); index < end; index++) {
    if (steps[index] === CONTROL) continue;
    const distance = Math.hypot(xs[index] - x0 - radius, ys[index] - (top + bottom) / 2);
    if (Math.abs(distance - radius) > MAX_RADIUS_ERROR * radius) return false;
    if (steps[index] === CURVE) curves++;
  }
  return curves >= MIN_CIRCLE_CURVES;
}

function hasLetterSize({ x0, top, x1, bottom }: Rect): boolean {
  const height = bottom - top;
  return height >= LETTER_HEIGHTS.min && height <= LETTER_HEIGHTS.max && x1 - x0 <= MAX_LETTER_WIDTH * height;
}

function thicknessOf(rect: Rect): number {
  return Math.min(rect.x1 - rect.x0, rect.bottom - rect.top);
}

function isRule(rect: Rect, minLength: number): boolean {
  return thicknessOf(rect) <= MAX_RULE_THICKNESS && Math.max(rect.x1 - rect.x0, rect.bottom - rect.top) >= minLength;
}

/** A border is often filled as one rectangle with a slightly smaller one cut out of it. */
function isFrame(a: Rect, b: Rect): boolean {
  const margins = [b.x0 - a.x0, b.top - a.top, a.x1 - b.x1, a.bottom - b.bottom];
  return margins.every((margin) => Math.abs(margin) <= MAX_RULE_THICKNESS) && margins.some((margin) => margin !== 0);
}

function isRectilinear({ xs, ys, steps }: Path, start: number, end: number): boolean {
  for (let index = start + 1; index < end; index++) {
    if (steps[index] === MOVE) continue;
    if (steps[index] !== LINE) return false;
    if (Math.abs(xs[index] - xs[index - 1]) > MAX_SLANT && Math.abs(ys[index] - ys[index - 1]) > MAX_SLANT)
      return false;
  }
  return true;
}
