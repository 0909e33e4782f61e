import type { Glyph, Pen } from "./glyph.ts";

const INITIAL_CAPACITY = 16_384;

/**
 * A page's glyphs in the order drawn, in columns. Positions are in the frame of the glyph's pen: `starts` and `ends`
 * run along the baseline, and `baselines` across it, so text at any angle is read like upright text.
 */
export class GlyphList {
  count = 0;
  glyphs: Glyph[] = [];
  pens: Pen[] = [];
  starts: Float64Array = new Float64Array(INITIAL_CAPACITY);
  ends: Float64Array = new Float64Array(INITIAL_CAPACITY);
  baselines: Float64Array = new Float64Array(INITIAL_CAPACITY);

  add(glyph: Glyph, pen: Pen, start: number, end: number, baseline: number): void {
    const index = this.count++;
    if (index === this.starts.length) this.#grow();
    this.glyphs[index] = glyph;
    this.pens[index] = pen;
    this.starts[index] = start;
    this.ends[index] = end;
    this.baselines[index] = baseline;
  }

  /** Removes those of the glyphs from `first` on that fail the test. */
  filter(first: number, keeps: (index: number) => boolean): void {
    const { glyphs, pens, starts, ends, baselines, count } = this;
    this.count = first;
    for (let index = first; index < count; index++) {
      if (keeps(index)) this.add(glyphs[index], pens[index], starts[index], ends[index], baselines[index]);
    }
  }

  /** Keeps the columns for the next page, unless an unusual one has grown them. */
  recycled(): GlyphList {
    this.count = 0;
    return this.starts.length === INITIAL_CAPACITY ? this : new GlyphList();
  }

  /** The room between a glyph and the one before it, in ems. */
  gapBefore(index: number): number {
    return (this.starts[index] - this.ends[index - 1]) / this.pens[index].size;
  }

  #grow(): void {
    this.starts = doubled(this.starts);
    this.ends = doubled(this.ends);
    this.baselines = doubled(this.baselines);
  }
}

export function doubled(column: Float64Array): Float64Array {
  const larger = new Float64Array(column.length * 2);
  larger.set(column);
  return larger;
}
