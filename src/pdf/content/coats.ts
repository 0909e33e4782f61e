import { contains } from "../../layout/rects.ts";
import type { GlyphList } from "../../layout/words/glyph-list.ts";
import { type Coat, SOME_COLOR, UNKNOWN_PAINT } from "../../layout/words/hidden-text.ts";
import { runOf } from "../../layout/words/runs.ts";
import type { Rect } from "../../model/geometry.ts";
import type { GraphicsState } from "./graphics-state.ts";
import { filledOutline, strokedOutlines } from "./outlines.ts";
import type { Path } from "./path.ts";
import { MAX_RULE_THICKNESS } from "./shapes.ts";

/** In points. A chart's markers and the letters of a logo are smaller, and many. */
const MIN_COVER = { short: 5, long: 14 };
/** A rounded rectangle has under 20, and a map's regions hundreds. */
const MAX_COVER_POINTS = 40;

/** Records, in order, what may lie behind text or over it. */
export class Coats {
  readonly all: Coat[] = [];
  readonly #glyphs: GlyphList;

  constructor(glyphs: GlyphList) {
    this.#glyphs = glyphs;
  }

  fill(path: Path, state: GraphicsState): void {
    const isSolid = state.isClipBox && path.isRectangle(0, path.count) && state.isOpaque;
    const color = state.fillSpace === "device" ? state.fillColor : SOME_COLOR;
    const bounds = path.bounds(0, path.count);
    if (isSolid && Math.min(bounds.x1 - bounds.x0, bounds.bottom - bounds.top) <= MAX_RULE_THICKNESS) return;
    const glyphs = this.#glyphs;
    // The next cell's shading covers the end of a word that overflows its own.
    if (isSolid && glyphs.count > 0 && contains(bounds, runOf(glyphs, glyphs.count - 1, glyphs.count)))
      glyphs.endWord();
    const coat = this.#add(bounds, 0, state.clip, isSolid ? color : UNKNOWN_PAINT);
    if (coat && !isSolid && this.#mayCover(coat, path, state) && state.isOpaque && path.subpathEnd(0) === path.count)
      coat.solids = [filledOutline(path)];
  }

  stroke(path: Path, state: GraphicsState): void {
    const width = state.strokeWidth;
    if (width <= MAX_RULE_THICKNESS) return;
    const coat = this.#add(path.bounds(0, path.count), width / 2, state.clip, UNKNOWN_PAINT);
    if (!coat) return;
    coat.isStroke = true;
    if (this.#mayCover(coat, path, state) && state.isStrokeOpaque)
      coat.solids = strokedOutlines(path, state.leastStrokeWidth);
  }

  picture(bounds: Rect, { clip }: GraphicsState): void {
    this.#add(bounds, 0, clip, UNKNOWN_PAINT);
  }

  #mayCover({ x0, top, x1, bottom, time }: Coat, path: Path, { isClipBox }: GraphicsState): boolean {
    const isLarge =
      Math.min(x1 - x0, bottom - top) >= MIN_COVER.short && Math.max(x1 - x0, bottom - top) >= MIN_COVER.long;
    return time > 0 && isLarge && isClipBox && path.count <= MAX_COVER_POINTS;
  }

  #add(bounds: Rect, margin: number, clip: Rect, color: number): Coat | undefined {
    const x0 = Math.max(bounds.x0 - margin, clip.x0);
    const top = Math.max(bounds.top - margin, clip.top);
    const x1 = Math.min(bounds.x1 + margin, clip.x1);
    const bottom = Math.min(bounds.bottom + margin, clip.bottom);
    if (!(x0 < x1 && top < bottom)) return undefined;
    const coat: Coat = { x0, top, x1, bottom, time: this.#glyphs.count, color, solids: undefined, isStroke: false };
    this.all.push(coat);
    return coat;
  }
}
