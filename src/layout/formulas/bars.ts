import { boundsOf, type Rect } from "../../model/geometry.ts";
import { centreOf } from "../rects.ts";
import { RowIndex } from "../words/row-index.ts";
import { AXIS, combine, MAX_NESTING, mainOf, neighbours, outermost, SCRIPT_SIZE, type Term } from "./term.ts";

/** From a bar, within which its nearest glyph lies. */
const REACH_POINTS = 14;
const CORNER_POINTS = 0.6;
// In ems.
const CELL_GAP = 0.8;
const TOUCHING = 0.08;
const OVERHANG = 0.2;
const MAX_PADDING = 0.7;
const MAX_OFF_CENTRE = 0.3;
const MAX_CLEARANCE = 0.9;
const MAX_LINE_CLEARANCE = 0.4;
const MAX_STACK_GAP = 0.5;
const MAX_ROOT_RISE = 3;
/** Between the baselines of a fraction in running text, in ems of its own smaller type. */
const COMPACT_SPREAD = 1.22;
const COMPACT_SIZE = 0.72;

/** Builds fractions, roots and lines over or under, from the shortest rule up, and gives the rules that it used. */
export function readBars(signs: Term[], rules: Rect[]): Set<Rect> {
  const used = new Set<Rect>();
  const level = rules.filter((rule) => rule.top === rule.bottom).sort((a, b) => a.x1 - a.x0 - (b.x1 - b.x0));
  if (level.length === 0) return used;
  const index = new RowIndex(signs);
  const uprights = new RowIndex(rules.filter((rule) => rule.top !== rule.bottom));
  for (const bar of level) {
    if (uprights.near(bar, CORNER_POINTS)?.length !== 0) continue;
    const near = index.near(bar, REACH_POINTS) ?? [];
    const radical = near.find((sign) => sign.text === "√" && !sign.parent && startsBar(sign, bar));
    if (radical ? readRoot(radical, bar) : readBar(bar, near)) used.add(bar);
  }
  return used;
}

function startsBar({ x1, top, bottom, size, isTall, font }: Term, bar: Rect): boolean {
  if (isTall && font.math === "extension")
    return Math.abs(bar.x0 - x1) < OVERHANG * size && Math.abs(bar.top - top) < OVERHANG * size;
  return (
    Math.abs(bar.x0 - x1) < (isTall ? 2 * OVERHANG : TOUCHING) * size &&
    bar.top < bottom &&
    bar.top > top - MAX_ROOT_RISE * size
  );
}

function isWithin(term: Term, bar: Rect): boolean {
  return (
    term.nesting < MAX_NESTING &&
    term.x0 > bar.x0 - OVERHANG * term.size &&
    term.x1 < bar.x1 + OVERHANG * term.size &&
    centreOf(term) > bar.x0 &&
    centreOf(term) < bar.x1
  );
}

function isAbove(term: Term, bar: Rect): boolean {
  return term.top + term.bottom < 2 * bar.top;
}

/** The terms on one side of a bar that are drawn together with `seed`. `size` is that of the main type. */
function gather(seed: Term, bar: Rect, size: number): Term[] {
  const hull = { top: seed.top, bottom: seed.bottom };
  const passes =
    (direction: number) =>
    (term: Term, nearer: Term): boolean => {
      if (!isWithin(term, bar) || isAbove(term, bar) !== isAbove(seed, bar)) return false;
      const gap = Math.max(term.top - hull.bottom, hull.top - term.bottom);
      const isSameSize = Math.min(term.size, nearer.size) > SCRIPT_SIZE * size;
      // The next row of a matrix starts again from the left.
      const turnsBack = isSameSize && gap > 0 && direction * (centreOf(term) - centreOf(nearer)) < OVERHANG * term.size;
      if (gap > MAX_STACK_GAP * size || turnsBack) return false;
      hull.top = Math.min(hull.top, term.top);
      hull.bottom = Math.max(hull.bottom, term.bottom);
      return true;
    };
  return [...neighbours(seed, "previous", passes(-1)).reverse(), seed, ...neighbours(seed, "next", passes(1))];
}

function readBar(bar: Rect, near: Term[]): Term | undefined {
  let upper: Term | undefined;
  let lower: Term | undefined;
  let size = 0;
  for (const sign of near) {
    const term = outermost(sign);
    if (!isWithin(term, bar)) continue;
    size = Math.max(size, term.size);
    if (isAbove(term, bar)) upper = upper && upper.bottom >= term.bottom ? upper : term;
    else lower = lower && lower.top <= term.top ? lower : term;
  }
  const above = upper && bar.top - upper.bottom < MAX_CLEARANCE * size ? gather(upper, bar, size) : [];
  const below = lower && lower.top - bar.top < MAX_CLEARANCE * size ? gather(lower, bar, size) : [];
  if (hasCells(above, size) || hasCells(below, size)) return undefined;
  return readFraction(bar, above, below) ?? readLine(bar, below, "accent") ?? readLine(bar, above, "underline");
}

/** Beside a table's rule there are columns, or lines of text one under another. */
function hasCells(terms: Term[], size: number): boolean {
  let reach = terms[0]?.x1;
  return terms.some((term, index) => {
    const isApart = term.x0 - reach > CELL_GAP * size;
    reach = Math.max(reach, term.x1);
    return (
      isApart ||
      (index > 0 && terms[index - 1].isProse && term.size === terms[index - 1].size && term.x1 < terms[index - 1].x0)
    );
  });
}

function readFraction(bar: Rect, above: Term[], below: Term[]): Term | undefined {
  if (above.length === 0 || below.length === 0) return undefined;
  const [earlier, later] = above[above.length - 1].next === below[0] ? [above, below] : [below, above];
  if (earlier[earlier.length - 1].next !== later[0]) return undefined;
  const main = mainOf([mainOf(above), mainOf(below)]);
  const boxes = [boundsOf(above), boundsOf(below)];
  const padding = Math.min(...boxes.map((box) => box.x0 - bar.x0));
  const isCentred = boxes.every((box) => Math.abs(centreOf(box) - centreOf(bar)) < MAX_OFF_CENTRE * main.size);
  if (!isCentred || padding > MAX_PADDING * main.size) return undefined;
  const fraction = combine(earlier[0], later[later.length - 1], main, "fraction", "", [above, below]);
  // Parts that stand close to the bar are in smaller type than the row.
  const isCompact = mainOf(below).baseline - mainOf(above).baseline < COMPACT_SPREAD * main.size;
  const size = isCompact ? main.size / COMPACT_SIZE : main.size;
  return Object.assign(fraction, { x0: bar.x0, x1: bar.x1, isTall: false, size, baseline: bar.top + AXIS * size });
}

function readLine(bar: Rect, base: Term[], kind: "accent" | "underline"): Term | undefined {
  if (base.length === 0) return undefined;
  const main = mainOf(base);
  const box = boundsOf(base);
  const clearance = kind === "accent" ? box.top - bar.top : bar.top - box.bottom;
  const fits =
    Math.max(box.x0 - bar.x0, bar.x1 - box.x1) < (OVERHANG + AXIS / 2) * main.size &&
    clearance < MAX_LINE_CLEARANCE * main.size;
  const isMath = base.some((term) => term.isMath) || (kind === "accent" && main.text.length <= 2);
  if (
    !fits ||
    !isMath ||
    base.filter((term) => term.isProse).length > 1 ||
    main.text === "‾" ||
    (kind === "underline" && !main.isMath)
  )
    return undefined;
  const term = combine(base[0], base[base.length - 1], main, kind, "‾", [base]);
  term.top = Math.min(term.top, bar.top);
  return term;
}

function readRoot(radical: Term, bar: Rect): Term | undefined {
  const seed = [radical.next, radical.previous].find((term) => term && isWithin(term, bar) && !isAbove(term, bar));
  if (!seed) return undefined;
  const radicand = gather(seed, bar, Math.max(radical.size, seed.size));
  if (radicand.includes(radical)) return undefined;
  const isFirst = seed === radical.next;
  const { size, baseline } = mainOf(radicand);
  const isIndex = (term: Term): boolean =>
    term.size < SCRIPT_SIZE * size &&
    term.x1 < radical.x1 + TOUCHING * size &&
    term.baseline > bar.top - size &&
    term.baseline < baseline;
  const index = neighbours(
    isFirst ? radical : radicand[0],
    "previous",
    (term, nearer) =>
      isIndex(term) && term.x1 > nearer.x0 + (nearer.size > term.size ? OVERHANG : -OVERHANG) * term.size,
  ).reverse();
  const root = combine(
    index[0] ?? (isFirst ? radical : radicand[0]),
    isFirst ? radicand[radicand.length - 1] : radical,
    mainOf(radicand),
    "root",
    "",
    [radicand, index],
  );
  return Object.assign(root, { x1: bar.x1, top: bar.top, bottom: boundsOf(radicand).bottom });
}
