import type { Rect } from "../../model/geometry.ts";
import { createGlyph, SPACE } from "./glyph.ts";
import type { GlyphList, Insertion } from "./glyph-list.ts";
import type { RowIndex } from "./row-index.ts";
import { partWithin, type Run } from "./runs.ts";

// In ems.
const LENGTHS = { min: 0.25, max: 0.68 };
const MAX_HEIGHT = 0.08;
const MAX_DEPTH = 0.28;
const MAX_GAP = 0.16;
const MAX_POINTS = 15;
/** More in a row are a dashed line. */
const MAX_IN_A_ROW = 3;
const SAME_POINTS = 0.1;
const REACH_POINTS = 3;

const UNDERSCORE = createGlyph("_", LENGTHS.max);

/** TeX's first fonts have no underscore, so it draws a short rule on the baseline, against the letter beside it. */
export function findUnderscores(
  list: GlyphList,
  runs: RowIndex<Run>,
  rules: Rect[],
): { rule: Rect; insertion: Insertion }[] {
  const found: { rule: Rect; insertion: Insertion }[] = [];
  for (let first = 0, end = 1; first < rules.length; first = end++) {
    const { x0, top, x1, bottom } = rules[first];
    if (top !== bottom || x1 - x0 > MAX_POINTS) continue;
    while (end < rules.length && follows(rules[end - 1], rules[end])) end++;
    if (end - first > MAX_IN_A_ROW) continue;
    const row = { x0, top, x1: rules[end - 1].x1, bottom };
    const beside = runs.near(row, REACH_POINTS)?.filter((run) => fits(rules[first], run)) ?? [];
    if (beside.some((run) => partWithin(list, run, row))) continue;
    const place = beside.map((run) => placeIn(list, run, row)).find((index) => index !== undefined);
    if (place === undefined) continue;
    const { before, run, left, right } = place;
    const width = (right - left) / (end - first);
    for (let rank = 0; rank < end - first; rank++) {
      const start = left + rank * width;
      const insertion = { before, glyph: UNDERSCORE, pen: run.pen, start, end: start + width, baseline: run.baseline };
      found.push({ rule: rules[first + rank], insertion });
    }
  }
  return found;
}

function follows(a: Rect, b: Rect): boolean {
  return Math.abs(a.top - b.top) < SAME_POINTS && b.top === b.bottom && Math.abs(b.x0 - a.x1) < (a.x1 - a.x0) / 2;
}

function fits(rule: Rect, { pen, baseline }: Run): boolean {
  const length = (rule.x1 - rule.x0) / pen.fontSize;
  const depth = (rule.top - baseline) / pen.fontSize;
  return pen.dx === 1 && length >= LENGTHS.min && length <= LENGTHS.max && depth >= -MAX_HEIGHT && depth <= MAX_DEPTH;
}

/** Where the rules go among the glyphs, reaching to the one that they stand against. */
function placeIn(
  list: GlyphList,
  run: Run,
  row: Rect,
): { before: number; run: Run; left: number; right: number } | undefined {
  const { glyphs, starts, ends } = list;
  const maxGap = MAX_GAP * run.pen.fontSize;
  for (let index = run.first; index < run.end; index++) {
    if (glyphs[index].kind === SPACE || !/[\p{L}\p{N}]/u.test(glyphs[index].text)) continue;
    if (Math.abs(row.x0 - ends[index]) <= maxGap) return { before: index + 1, run, left: ends[index], right: row.x1 };
    if (Math.abs(starts[index] - row.x1) <= maxGap) return { before: index, run, left: row.x0, right: starts[index] };
  }
  return undefined;
}
