import { partitionPoint } from "../../model/partition-point.ts";
import { MARK, SPACE } from "./glyph.ts";
import type { GlyphList } from "./glyph-list.ts";
import { type Coat, isPaintedOver } from "./hidden-text.ts";
import { boldStyleOf, type Pen } from "./pen.ts";

const MAX_OFFSET_EMS = 0.1;
const MIN_BOLD_OFFSET_POINTS = 0.1;
const BAND_POINTS = 4;
const BANDS = 512;
/** Keeps a crowded page linear. */
const MAX_RUNS_SEARCHED = 128;
const RUN_FIELDS = 3;

/** Finds glyphs that are drawn again almost in the same place, as fake bold, shadows and flattened artwork are. */
export class Overprints {
  /** For each band of baselines, its newest run, as an offset into `#runs`, and how far its runs reach. */
  readonly #newest = new Int32Array(BANDS).fill(-1);
  readonly #reach = new Float64Array(BANDS).fill(-Infinity);
  /** For each run: its first glyph, the glyph after its last, and the run before it in its band. */
  #runs: number[] = [];

  clear(): void {
    this.#newest.fill(-1);
    this.#reach.fill(-Infinity);
    this.#runs = [];
  }

  /** Drops those of the glyphs from `first` on that repeat earlier ones. */
  dropRepeats(list: GlyphList, first: number, coats: Coat[]): void {
    if (list.count === first) return;
    const baseline = list.baselines[first];
    const slack = Math.min(list.pens[first].fontSize * MAX_OFFSET_EMS, BAND_POINTS / 2);
    const lower = bandOf(baseline - slack);
    const upper = bandOf(baseline + slack);
    this.#searchBand(list, first, lower, slack, coats);
    if (upper !== lower) this.#searchBand(list, first, upper, slack, coats);
    if (list.count === first) return;
    const band = bandOf(baseline);
    this.#newest[band] = this.#runs.push(first, list.count, this.#newest[band]) - RUN_FIELDS;
    this.#reach[band] = Math.max(this.#reach[band], list.ends[list.count - 1]);
  }

  #searchBand(list: GlyphList, first: number, band: number, slack: number, coats: Coat[]): void {
    const { starts, ends, baselines } = list;
    if ((starts[first] + ends[first]) / 2 > this.#reach[band]) return;
    const runs = this.#runs;
    for (let run = this.#newest[band], tries = 0; run >= 0 && tries < MAX_RUNS_SEARCHED; run = runs[run + 2], tries++) {
      if (list.count === first) return;
      const from = runs[run];
      const to = Math.min(runs[run + 1], first);
      const overlaps = from < to && starts[from] <= ends[list.count - 1] && ends[to - 1] >= starts[first];
      if (overlaps && Math.abs(baselines[from] - baselines[first]) <= slack)
        absorb(list, from, to, first, slack, coats);
    }
  }
}

function bandOf(baseline: number): number {
  return Math.floor(baseline / BAND_POINTS) & (BANDS - 1);
}

/** Other text may cross a run and share a letter with it, so nothing is dropped unless all that overlaps is the same. */
function absorb(list: GlyphList, from: number, to: number, first: number, slack: number, coats: Coat[]): void {
  const { glyphs, pens, starts, ends } = list;
  if (pens[from].rotation !== pens[first].rotation) return;
  const twins = new Map<number, number>();
  let earlier = from + partitionPoint(to - from, (offset) => ends[from + offset] < starts[first]);
  for (let index = first; index < list.count; index++) {
    const middle = (starts[index] + ends[index]) / 2;
    while (earlier < to && ends[earlier] < middle) earlier++;
    if (earlier === to) break;
    if (starts[earlier] > middle) continue;
    const offset = Math.abs(starts[earlier] - starts[index]);
    if (glyphs[earlier].text === glyphs[index].text && offset <= slack) twins.set(index, earlier);
    else if (((glyphs[earlier].kind | glyphs[index].kind) & (SPACE | MARK)) === 0) return;
  }
  if (twins.size === 0) return;
  // A correction that is drawn letter by letter shares some with the text that it covers.
  const isWholeRun = twins.size > 1 && twins.size === to - from;
  if (!isWholeRun && isPaintedOver(list, twins.values().next().value as number, coats)) return;
  let bold: Pen | undefined;
  for (const [repeat, original] of twins) {
    list.redrawn.set(original, first);
    if (Math.abs(starts[repeat] - starts[original]) < MIN_BOLD_OFFSET_POINTS) continue;
    bold ??= pens[original].with({ font: boldStyleOf(pens[original].font) });
    pens[original] = bold;
  }
  list.filter(first, (index) => !twins.has(index));
}
