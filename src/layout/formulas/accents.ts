import { centreOf } from "../rects.ts";
import { combine, MAX_NESTING, mainOf, neighbours, type Term } from "./term.ts";

const ACCENTS = "^ˆ~˜¯ˉ˙¨´`˘ˇ˚\u0300\u0301\u0302\u0303\u0304\u0305\u0306\u0307\u0308\u030a\u030c\u20d7\u20db";
// In ems.
/** An accent of no width is drawn to the left of its origin. */
const OVERHANG = 0.25;
const MAX_RISE = 0.9;
const MAX_DROP = 0.45;
const SLANT = 0.12;

/** Joins an accent to what it lies over, which may be drawn before it or after. */
export function readAccent(accent: Term): Term | undefined {
  return accent.text.length === 1 && ACCENTS.includes(accent.text) ? joinAccent(accent) : undefined;
}

function joinAccent(accent: Term): Term | undefined {
  const { size, x0, x1 } = accent;
  const isNear = ({ baseline }: Term): boolean =>
    baseline - accent.baseline < MAX_RISE * size && accent.baseline - baseline < MAX_DROP * size;
  const middle = x1 > x0 ? centreOf(accent) - SLANT * size : x0 - OVERHANG * size;
  const distance = (term: Term | undefined): number =>
    term && isNear(term) && term.x0 < x1 + SLANT * size && term.x1 > Math.min(x0, middle)
      ? Math.abs(centreOf(term) - middle)
      : Infinity;
  const isWide = accent.font.math === "extension";
  let base = isWide
    ? neighbours(accent, "next", (term) => isNear(term) && centreOf(term) > x0 - SLANT * size && centreOf(term) < x1)
    : [];
  if (base.length === 0) {
    const [before, after] = [distance(accent.previous), distance(accent.next)];
    if (Math.min(before, after) > size / 2) return undefined;
    base = [(before < after ? accent.previous : accent.next) as Term];
  }
  if (base[0].nesting >= MAX_NESTING) return undefined;
  const isBefore = base[0] === accent.previous;
  const term = combine(
    isBefore ? base[0] : accent,
    isBefore ? accent : base[base.length - 1],
    mainOf(base),
    "accent",
    accent.text,
    [base],
  );
  term.x0 = base[0].x0;
  term.x1 = base[base.length - 1].x1;
  return term;
}
