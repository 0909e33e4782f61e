import { centreOf } from "../rects.ts";
import { isOneOf } from "./signs.ts";
import { combine, mainOf, neighbours, SCRIPT_SIZE, type Term } from "./term.ts";

const [OVER, UNDER] = "︷︸";
const BRACES = OVER + UNDER;
const TIPS = 4;
/** In ems. */
const MAX_LABEL_DISTANCE = 1.5;

/** Joins a brace over or under part of a formula with that part and its label. TeX draws four tips, from the top down. */
export function readBrace(first: Term): Term | undefined {
  return isOneOf(first, BRACES) ? joinBrace(first) : undefined;
}

function joinBrace(first: Term): Term | undefined {
  const last = neighbours(first, "next", (tip) => isOneOf(tip, BRACES)).at(TIPS - 2);
  if (!last) return undefined;
  const isUnder = first.text === UNDER;
  const isOnBaseSide = (term: Term): boolean => term.baseline < first.baseline === isUnder;
  const base = neighbours(
    isUnder ? first : last,
    isUnder ? "previous" : "next",
    (term) => isOnBaseSide(term) && centreOf(term) > first.x0 && centreOf(term) < last.x1,
  );
  if (base.length === 0) return undefined;
  if (isUnder) base.reverse();
  const main = mainOf(base);
  const braced = isUnder
    ? combine(base[0], last, main, "underline", UNDER, [base])
    : combine(first, base[base.length - 1], main, "accent", OVER, [base]);
  const isLabel = (term: Term): boolean =>
    !isOnBaseSide(term) &&
    term.size < SCRIPT_SIZE * main.size &&
    Math.abs(term.baseline - first.baseline) < MAX_LABEL_DISTANCE * main.size;
  const label = neighbours(braced, isUnder ? "next" : "previous", isLabel);
  const end = label.at(-1);
  if (!end) return braced;
  return isUnder
    ? combine(braced, end, main, "limits", "", [[braced], label, []])
    : combine(end, braced, main, "limits", "", [[braced], [], label.reverse()]);
}
