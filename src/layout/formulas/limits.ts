import { boundsOf } from "../../model/geometry.ts";
import { centreOf } from "../rects.ts";
import { isFunction, isLarge, isRelation } from "./signs.ts";
import { combine, neighbours, SCRIPT_SIZE, type Term } from "./term.ts";

// In ems.
const MAX_OFF_CENTRE = 0.2;
/** An integral's limits follow its slant. */
const MAX_INTEGRAL_OFF_CENTRE = 0.5;
const MIN_RISE = 0.35;
const MIN_DROP = 0.45;
const MAX_DISTANCE = 2.6;
const MAX_GAP = 1;

/** Joins to a large operator, a name such as "lim" or a relation what is centred under it and over it. */
export function readLimits(first: Term): Term | undefined {
  if (first.kind !== "sign" || !(isSmaller(first.next, first) || isSmaller(first.previous, first))) return undefined;
  return isLarge(first) || isRelation(first) || isFunction(first) ? joinLimits(first) : undefined;
}

function joinLimits(first: Term): Term | undefined {
  // "arg max" and "lim sup" have their limit under both words.
  const isPair = first.previous !== undefined && /^(?:arg|lim)$/.test(first.previous.text) && isFunction(first);
  for (const base of isPair ? [[first], [first.previous as Term, first]] : [[first]]) {
    let start = base[0];
    let end = first;
    const limits = [-1, 1].map((side) => {
      const before = centred(base, start, "previous", side);
      const after = before.length > 0 ? [] : centred(base, end, "next", side);
      start = before.at(-1) ?? start;
      end = after.at(-1) ?? end;
      return [...before.reverse(), ...after];
    });
    // Some draw the lower limit first.
    if (limits[0].length === 0 && limits[1].length > 0) {
      limits[0] = centred(base, end, "next", -1);
      end = limits[0].at(-1) ?? end;
    }
    if (limits[0].length + limits[1].length > 0)
      return combine(start, end, first, "limits", "", [base, limits[1], limits[0]]);
  }
  return undefined;
}

function isSmaller(term: Term | undefined, base: Term): boolean {
  return term !== undefined && term.size < (base.isTall ? 1 : SCRIPT_SIZE) * base.size;
}

/** The longest run of neighbours that is centred over the base (`side` -1) or under it (1), nearest first. */
function centred(base: Term[], from: Term, direction: "previous" | "next", side: number): Term[] {
  const [main] = base;
  const { size } = main;
  const middle = centreOf(boundsOf(base));
  const terms = neighbours(from, direction, (term, nearer) => {
    const shift = (side * (term.baseline - main.baseline)) / size;
    const isNear = nearer === from || Math.max(term.x0 - nearer.x1, nearer.x0 - term.x1) < MAX_GAP * size;
    return isSmaller(term, main) && isNear && shift > (side < 0 ? MIN_RISE : MIN_DROP) && shift < MAX_DISTANCE;
  });
  const slack = (/[∫∮∬∭]/.test(main.text) ? MAX_INTEGRAL_OFF_CENTRE : MAX_OFF_CENTRE) * size;
  let left = Infinity;
  let right = -Infinity;
  let count = 0;
  terms.forEach((term, index) => {
    left = Math.min(left, term.x0);
    right = Math.max(right, term.x1);
    if (Math.abs((left + right) / 2 - middle) < slack && left < middle + (side < 0 ? (main.x1 - main.x0) / 4 : 0))
      count = index + 1;
  });
  return terms.slice(0, count);
}
