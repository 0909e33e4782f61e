import { share } from "../lists.ts";
import { isWordy, type Phrase, type TextLine } from "./phrases.ts";
import { countBefore } from "./rulings.ts";

/** A strip of white that runs down between two columns. */
export interface Gutter {
  at: number;
  from: number;
  to: number;
  /** The phrases on each side, in the lines where only this gutter parts them. */
  pairs: [Phrase, Phrase][];
  /** How many phrases run across it. */
  crossings: number;
}

interface Strip {
  from: number;
  to: number;
  merit: number;
  crossings: number;
}

/** A crossing phrase weighs more than a gap, so that a clear strip is tried before one beside it. */
const CROSSING_WEIGHT = 2;
const MUCH_WIDER = 3;
/** For each phrase of an average line. Scattered labels leave countless strips, and trying one costs every line. */
const MAX_STRIPS_PER_PHRASE = 12;

/**
 * Each gap between two phrases asks for a divider, and each phrase objects to one. The best strips are
 * taken first, and a later one counts only the gaps that are still open, so that a heading which is set
 * off to one side of its figures makes no column of its own.
 */
export function findGutters(lines: TextLine[], ruled: readonly { at: number }[] = []): Gutter[] {
  const dividers = [...ruled];
  const gutters: Gutter[] = [];
  const rows = lines
    .filter((line) => line.phrases.length > 1)
    .map((line) => line.phrases.map((phrase) => ({ at: phrase.x0, phrase })));
  const phraseCount = rows.reduce((sum, row) => sum + row.length, 0);
  const strips = bestStrips(lines).slice(0, (MAX_STRIPS_PER_PHRASE * phraseCount) / rows.length);
  for (const { from, to, crossings } of strips) {
    const at = (from + to) / 2;
    const index = countBefore(dividers, at);
    const [low, high] = [dividers[index - 1]?.at ?? -Infinity, dividers[index]?.at ?? Infinity];
    const pairs: [Phrase, Phrase][] = [];
    for (const row of rows) {
      const next = countBefore(row, at);
      if (next === 0 || next === row.length) continue;
      const [left, right] = [row[next - 1].phrase, row[next].phrase];
      if (left.x1 <= at && left.x1 - 1 > low && right.x0 + 1 < high) pairs.push([left, right]);
    }
    if (pairs.length <= crossings) continue;
    const gutter = { at, from, to, pairs, crossings };
    dividers.splice(index, 0, gutter);
    gutters.push(gutter);
  }
  for (const gutter of gutters) widen(gutter, strips, dividers);
  return gutters.sort((a, b) => a.at - b.at);
}

/**
 * A heading that is wholly to one side of its figures leaves a narrow strip between them, which wins by the heading's
 * own gap. The divider moves to the wide strip on the heading's other side, if another one serves that gap.
 */
function widen(gutter: Gutter, strips: Strip[], dividers: { at: number }[]): void {
  const index = dividers.indexOf(gutter);
  const [low, high] = [dividers[index - 1]?.at ?? -Infinity, dividers[index + 1]?.at ?? Infinity];
  for (const { from, to, crossings } of strips) {
    if (from < low || to > high || crossings > gutter.crossings || to - from < MUCH_WIDER * (gutter.to - gutter.from))
      continue;
    const at = (from + to) / 2;
    const staysParted = ([left, right]: [Phrase, Phrase]): boolean =>
      [low, at, high].some((x) => left.x1 <= x && x <= right.x0);
    const pairs = gutter.pairs.filter(([left, right]) => left.x1 <= at && at <= right.x0);
    if (pairs.length === 0 || !gutter.pairs.every(staysParted)) continue;
    Object.assign(gutter, { at, from, to, pairs });
    return;
  }
}

function bestStrips(lines: TextLine[]): Strip[] {
  const events: { x: number; gaps: number; crossings: number; weight: number }[] = [];
  for (const { phrases } of lines) {
    // A line with many phrases says more about the columns than a heading over several of them.
    const weight = phrases.length;
    phrases.forEach(({ x0, x1 }, index) => {
      events.push({ x: x0, gaps: index > 0 ? -1 : 0, crossings: 1, weight });
      events.push({ x: x1, gaps: index < phrases.length - 1 ? 1 : 0, crossings: -1, weight });
    });
  }
  events.sort((a, b) => a.x - b.x);
  const strips: Strip[] = [];
  for (let index = 0, gaps = 0, crossings = 0, merit = 0; index + 1 < events.length; index++) {
    const event = events[index];
    const next = events[index + 1];
    gaps += event.gaps;
    crossings += event.crossings;
    merit += event.weight * (event.gaps - CROSSING_WEIGHT * event.crossings);
    const isValley = event.crossings < 0 && next.crossings > 0;
    if (isValley && gaps > crossings) strips.push({ from: event.x, to: next.x, merit, crossings });
  }
  return strips.sort((a, b) => b.merit - a.merit || b.to - b.from - (a.to - a.from));
}

/** The gutters that a phrase runs right across. */
export function crossedBy({ x0, x1 }: Phrase, gutters: Gutter[]): Gutter[] {
  return gutters
    .slice(countBefore(gutters, x0), countBefore(gutters, x1))
    .filter(({ from, to }) => x0 < from && x1 > to);
}

/** Whether the texts beside a gutter are labels and figures. Long ones have wide spaces that line up by chance. */
export function areShort(pairs: Gutter["pairs"]): boolean {
  return share(pairs, (pair) => pair.some(isWordy)) < 1 / 3;
}
