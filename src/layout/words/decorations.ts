import type { Rect } from "../../model/geometry.ts";
import { contains } from "../rects.ts";
import { SPACE } from "./glyph.ts";
import type { GlyphList } from "./glyph-list.ts";
import type { Decoration } from "./pen.ts";
import { RowIndex } from "./row-index.ts";
import { inPenFrame, partWithin, type Run } from "./runs.ts";

/** A place whose text an annotation links or strikes out. */
export interface DecoratedArea extends Rect {
  decoration: Decoration;
}

// In ems.
/** Above the baseline. An underline is lower, and the bar of a fraction or an accent higher. */
const STRIKE_HEIGHTS = { min: 0.15, max: 0.48 };
/** A strike may take in the spaces at its ends. A table's rule or a chart's line goes on. */
const MAX_OVERHANG = 0.8;
const MAX_SHORTFALL = 0.2;
const MIN_STRUCK_SHARE = 0.55;
/** A table's row that is ruled out from its first word to its last is mostly gaps. */
const MIN_ROW_INK = 4;
const MIN_ROW_CELLS = 2;
const CORNER_POINTS = 1;

export function decorateAreas(list: GlyphList, runs: RowIndex<Run>, areas: DecoratedArea[]): void {
  for (const area of areas) {
    for (const run of runs.near(area) ?? []) {
      const part = partWithin(list, run, area);
      if (!part) continue;
      const x = (part.x0 + part.x1) / 2;
      const y = (part.top + part.bottom) / 2;
      if (contains(area, { x0: x, top: y, x1: x, bottom: y })) decorate(list, part, area.decoration);
    }
  }
}

/** Marks the glyphs that a rule strikes through, and gives those rules. */
export function strikeGlyphs(list: GlyphList, runs: RowIndex<Run>, rules: Rect[]): Rect[] {
  const strikes: Rect[] = [];
  let ruleIndex: RowIndex<Rect> | undefined;
  for (const rule of rules) {
    const near = runs.near(rule);
    if (!near?.some((run) => crossesMiddle(rule, run))) continue;
    const parts = near.flatMap((run) => (crossesMiddle(rule, run) && partWithin(list, run, rule)) || []);
    // The outline of a dash lies just where a strike would.
    const hasLetters = parts.some(({ first, end }) =>
      list.glyphs.slice(first, end).some(({ text }) => !/^[-–—=+]$/.test(text)),
    );
    if (!hasLetters || !fitsText(list, rule, parts)) continue;
    ruleIndex ??= new RowIndex(rules);
    if (ruleIndex.near(rule, CORNER_POINTS)?.some((other) => formsCorner(rule, other)) ?? true) continue;
    for (const part of parts) decorate(list, part, { struck: true });
    strikes.push(rule);
  }
  return strikes;
}

function crossesMiddle(rule: Rect, { pen, baseline }: Run): boolean {
  const { dx, dy, fontSize } = pen;
  const { top, bottom } = inPenFrame(rule, dx, dy);
  const lower = (baseline - bottom) / fontSize;
  const upper = (baseline - top) / fontSize;
  return lower >= STRIKE_HEIGHTS.min && upper <= STRIKE_HEIGHTS.max && !pen.paint?.isInvisible;
}

function fitsText({ glyphs, starts, ends }: GlyphList, rule: Rect, parts: Run[]): boolean {
  const { dx, dy, fontSize } = parts[0].pen;
  const { x0: low, x1: high } = inPenFrame(rule, dx, dy);
  let left = Infinity;
  let right = -Infinity;
  let inked = 0;
  for (const { first, end } of parts) {
    for (let index = first; index < end; index++) {
      if (glyphs[index].kind === SPACE || glyphs[index].text === "√") continue;
      left = Math.min(left, starts[index]);
      right = Math.max(right, ends[index]);
      inked += ends[index] - starts[index];
    }
  }
  const overhang = Math.max(left - low, high - right);
  const isWhole = Math.max(low - left, right - high) <= MAX_SHORTFALL * fontSize;
  const isRow = parts.length >= MIN_ROW_CELLS && inked >= MIN_ROW_INK * fontSize;
  return overhang <= MAX_OVERHANG * fontSize && isWhole && (isRow || inked >= MIN_STRUCK_SHARE * (high - low));
}

/** The side of a box in a diagram may run through a label. */
function formsCorner(rule: Rect, other: Rect): boolean {
  const isLevel = rule.top === rule.bottom;
  if (isLevel === (other.top === other.bottom)) return false;
  const ends = isLevel ? [rule.x0 - other.x0, rule.x1 - other.x0] : [rule.top - other.top, rule.bottom - other.top];
  return ends.some((distance) => Math.abs(distance) <= CORNER_POINTS);
}

function decorate({ pens }: GlyphList, { first, end }: Run, decoration: Decoration): void {
  let plain = pens[first];
  let decorated = plain.with(decoration);
  for (let index = first; index < end; index++) {
    if (pens[index] !== plain) {
      plain = pens[index];
      decorated = plain.with(decoration);
    }
    pens[index] = decorated;
  }
}
