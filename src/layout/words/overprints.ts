import type { FontStyle } from "../../model/page-content.ts";
import { SPACE } from "./glyph.ts";
import type { GlyphList } from "./glyph-list.ts";

const MAX_OFFSET_EMS = 0.1;
const MAX_OFFSET_POINTS = 4;
const CELL_POINTS = 32;
const BUCKETS = 1024;
/** Keeps a crowded page linear. */
const MAX_COMPARISONS = 12;
const RUN_FIELDS = 3;

const boldStyles = new WeakMap<FontStyle, FontStyle>();

export function emboldened(font: FontStyle): FontStyle {
  if (font.bold) return font;
  const bold = boldStyles.get(font) ?? { ...font, bold: true };
  boldStyles.set(font, bold);
  return bold;
}

/** Finds runs that are drawn again almost in the same place, as fake bold and shadows are. */
export class Overprints {
  /** The newest run of each bucket, as an offset into `#runs` plus one. */
  readonly #newest = new Int32Array(BUCKETS);
  /** For each run: its first glyph, its length, and the run before it in its bucket. */
  #runs: number[] = [];

  clear(): void {
    this.#newest.fill(0);
    this.#runs = [];
  }

  /** Drops the glyphs from `first` on if they repeat an earlier run. */
  dropRepeat(list: GlyphList, first: number): void {
    const length = list.count - first;
    if (length === 0 || (length === 1 && list.glyphs[first].kind === SPACE)) return;
    const slack = Math.min(list.pens[first].size * MAX_OFFSET_EMS, MAX_OFFSET_POINTS);
    const key = length * 31 + list.glyphs[first].text.length + (list.glyphs[first].text.charCodeAt(0) | 0) * 131;
    const place = list.starts[first] + list.baselines[first];
    const lower = bucketOf(key, place - 2 * slack);
    const upper = bucketOf(key, place + 2 * slack);
    if (this.#absorb(list, first, lower, slack) || (upper !== lower && this.#absorb(list, first, upper, slack))) {
      list.count = first;
      return;
    }
    const bucket = bucketOf(key, place);
    this.#runs.push(first, length, this.#newest[bucket]);
    this.#newest[bucket] = this.#runs.length - RUN_FIELDS + 1;
  }

  #absorb(list: GlyphList, first: number, bucket: number, slack: number): boolean {
    const runs = this.#runs;
    const length = list.count - first;
    let run = this.#newest[bucket] - 1;
    for (let tries = 0; run >= 0 && tries < MAX_COMPARISONS; tries++, run = runs[run + 2] - 1) {
      const earlier = runs[run];
      if (runs[run + 1] !== length || earlier + length > first || !repeats(list, earlier, first, slack)) continue;
      if (list.starts[earlier] !== list.starts[first]) {
        const pen = list.pens[earlier];
        list.pens.fill({ ...pen, font: emboldened(pen.font) }, earlier, earlier + length);
      }
      return true;
    }
    return false;
  }
}

function bucketOf(key: number, place: number): number {
  return (key + Math.floor(place / CELL_POINTS) * 37) & (BUCKETS - 1);
}

function repeats(
  { glyphs, pens, starts, ends, baselines, count }: GlyphList,
  earlier: number,
  first: number,
  slack: number,
): boolean {
  if (Math.abs(baselines[earlier] - baselines[first]) > slack) return false;
  // Two narrow letters side by side are not one letter drawn twice.
  if (Math.abs(starts[earlier] - starts[first]) > Math.min(slack, (ends[count - 1] - starts[first]) / 2)) return false;
  if (pens[earlier].rotation !== pens[first].rotation) return false;
  for (let offset = 0; first + offset < count; offset++) {
    if (glyphs[earlier + offset].text !== glyphs[first + offset].text) return false;
  }
  return true;
}
