import { createGlyph, type Glyph } from "./glyph.ts";
import type { Pen } from "./pen.ts";

export interface Insertion {
  before: number;
  glyph: Glyph;
  pen: Pen;
  start: number;
  end: number;
  baseline: number;
}

const BREAK = createGlyph(" ", 0);
const INITIAL_CAPACITY = 16_384;

/**
 * A page's glyphs in the order drawn, in columns. Positions are in the frame of the glyph's pen: `starts` and `ends`
 * run along the baseline, and `baselines` across it, so text at any angle is read like upright text.
 */
export class GlyphList {
  count = 0;
  /** The kinds of all the glyphs that have been read into words. */
  kinds = 0;
  /** The bits of all the colours used, which tell cheaply that none is white. */
  colors = 0;
  /** Whether any of them is drawn with an opacity of 0. */
  hasClearInk = false;
  /** Whether any of them is of a font that only mathematics is set in. */
  hasFormulas = false;
  glyphs: Glyph[] = new Array(INITIAL_CAPACITY).fill(undefined);
  pens: Pen[] = new Array(INITIAL_CAPACITY).fill(undefined);
  starts: Float64Array = new Float64Array(INITIAL_CAPACITY);
  ends: Float64Array = new Float64Array(INITIAL_CAPACITY);
  baselines: Float64Array = new Float64Array(INITIAL_CAPACITY);
  /** For a glyph that was drawn again in its place, how many glyphs there were by then. */
  readonly redrawn = new Map<number, number>();

  add(glyph: Glyph, pen: Pen, start: number, end: number, baseline: number): void {
    this.reserve(1);
    const index = this.count++;
    this.glyphs[index] = glyph;
    this.starts[index] = start;
    this.ends[index] = end;
    this.setPen(index, pen, baseline);
  }

  /** Keeps whatever is drawn next from joining the last word. */
  endWord(): void {
    const last = this.count - 1;
    const { fontSize } = this.pens[last];
    this.add(BREAK, this.pens[last], this.ends[last] - fontSize, this.ends[last], this.baselines[last]);
  }

  /** Makes room for a caller that writes to the columns itself. */
  reserve(extra: number): this {
    while (this.count + extra > this.starts.length) this.#grow();
    return this;
  }

  /** For the glyphs from `first` on. */
  setPen(first: number, pen: Pen, baseline: number): void {
    const { pens, baselines, count } = this;
    this.colors |= pen.color;
    if (pen.paint?.opacity === 0) this.hasClearInk = true;
    for (let index = first; index < count; index++) {
      pens[index] = pen;
      baselines[index] = baseline;
    }
  }

  /** Removes those of the glyphs from `first` on that fail the test. */
  filter(first: number, keeps: (index: number) => boolean): void {
    const { glyphs, pens, starts, ends, baselines, count } = this;
    this.count = first;
    for (let index = first; index < count; index++) {
      if (keeps(index)) this.add(glyphs[index], pens[index], starts[index], ends[index], baselines[index]);
    }
  }

  /** Both are by the glyphs' present indices. */
  edit(dropped: Uint8Array | undefined, insertions: Insertion[]): void {
    const { count } = this;
    const [glyphs, pens] = [this.glyphs.slice(0, count), this.pens.slice(0, count)];
    const [starts, ends, baselines] = [this.starts, this.ends, this.baselines].map((column) => column.slice(0, count));
    const pending = insertions.toSorted((a, b) => a.before - b.before || a.start - b.start);
    this.count = 0;
    for (let index = 0, next = 0; index <= count; index++) {
      for (; next < pending.length && pending[next].before === index; next++) {
        const { glyph, pen, start, end, baseline } = pending[next];
        this.add(glyph, pen, start, end, baseline);
      }
      if (index < count && !dropped?.[index])
        this.add(glyphs[index], pens[index], starts[index], ends[index], baselines[index]);
    }
  }

  /** Keeps the columns for the next page, unless an unusual one has grown them. */
  recycled(): GlyphList {
    this.count = 0;
    this.kinds = this.colors = 0;
    this.hasFormulas = this.hasClearInk = false;
    this.redrawn.clear();
    return this.starts.length === INITIAL_CAPACITY ? this : new GlyphList();
  }

  /** The room between a glyph and the one before it, in ems. */
  gapBefore(index: number): number {
    return (this.starts[index] - this.ends[index - 1]) / this.pens[index].fontSize;
  }

  #grow(): void {
    this.starts = doubled(this.starts);
    this.ends = doubled(this.ends);
    this.baselines = doubled(this.baselines);
    this.glyphs = this.glyphs.concat(this.glyphs);
    this.pens = this.pens.concat(this.pens);
  }
}

export function doubled(column: Float64Array): Float64Array {
  const larger = new Float64Array(column.length * 2);
  larger.set(column);
  return larger;
}
