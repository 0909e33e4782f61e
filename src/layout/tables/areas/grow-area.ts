import { boundsOf, type Rect, union } from "../../../model/geometry.ts";
import { isCaption } from "../../elements/caption.ts";
import { count, MOST, median, quantile } from "../lists.ts";
import { crossedBy, findGutters, type Gutter } from "../page/gutters.ts";
import { groupPhrases, isBold, isTotal, isWordy, lineOf, type TextLine } from "../page/phrases.ts";
import { REACH, type Ruling, rulingsBetween } from "../page/rulings.ts";
import type { TablePage } from "../page/table-page.ts";
import { isMoney, isNote, startsLowerCase } from "../page/text-kinds.ts";
import { centreOf, heightOf, widthOf } from "../rects.ts";

/** What marks an area out. */
export type Border = "frame" | "rules" | "none";

/** An area that is being grown, as it was at the start. */
interface Seed {
  area: Rect;
  gutters: Gutter[];
  em: number;
  /** Larger type is a title. */
  maxFontSize: number;
  /** No rule marks it out. */
  isOpen: boolean;
  /** Without any, a line of long phrases is prose in columns. */
  hasLongCells: boolean;
  page: TablePage;
}

// Lengths here are in ems.
const MAX_GAP = 1.8;
const MAX_WRAP_GAP = 0.5;
const OVERHANG = 6;
const LOOK_AHEAD = 6;
const MAX_FONT_SIZE = 1.25;
/** In points. */
const MAX_TOTAL_DISTANCE = 30;
/** A column that is empty, or never filled on the same line as the next, shows only in its heading. */
const MAX_UNSEEN_COLUMNS = 2;
/** Of the area's width. */
const MAX_SPANNING_WIDTH = 0.7;

/**
 * Takes in the lines nearby that keep to the columns of `lines`: headings over the first rule, rows under the last.
 * Nothing outside a frame belongs to it but the totals of its last column.
 */
export function growArea(area: Rect, lines: TextLine[], page: TablePage, border: Border): Rect {
  const gutters = findGutters(lines);
  if (gutters.length === 0) return area;
  const sizes = lines.map((line) => line.fontSize);
  const seed = {
    area,
    gutters,
    em: median(sizes),
    hasLongCells: count(lines, ({ phrases }) => phrases.length > 2 && phrases.some(isWordy)) > 1,
    maxFontSize: MAX_FONT_SIZE * quantile(sizes, MOST),
    isOpen: border === "none",
    page,
  };
  let grown = area;
  for (const next of border === "frame" ? [totalsBelow] : [headingsAbove, rowsBelow]) {
    for (let added = next(grown, seed); added.length > 0; added = next(grown, seed)) {
      const before = heightOf(grown);
      grown = union(grown, boundsOf(added));
      if (heightOf(grown) === before) break;
    }
  }
  return grown;
}

/** A quick look, which spares most frames the work of `growArea`. */
export function hasTotalBelow(area: Rect, { pool }: TablePage): boolean {
  const corner = { x0: centreOf(area), top: area.bottom, x1: area.x1, bottom: area.bottom + MAX_TOTAL_DISTANCE };
  return pool.within(corner).some(({ text }) => isMoney(text));
}

function headingsAbove({ top }: Rect, seed: Seed): TextLine[] {
  const { em, isOpen } = seed;
  const lines = linesBetween(top - LOOK_AHEAD * em, top, seed).reverse();
  const end = lines.findIndex((line, index) => {
    if (!adjoins(line, line.bottom, lines[index - 1]?.top ?? top, seed)) return true;
    if (fitsColumns(line, seed)) return false;
    return (
      !(isOpen || headsFigures(line, lines[index - 1]?.at ?? top + REACH, seed)) ||
      !isSpanningHeading(line, lines[index + 1], seed)
    );
  });
  return end < 0 ? lines : lines.slice(0, end);
}

function rowsBelow({ bottom }: Rect, seed: Seed): TextLine[] {
  const { area, em, gutters, isOpen, page } = seed;
  const lines = linesBetween(bottom, bottom + LOOK_AHEAD * em, seed);
  let end = 0;
  for (const [index, line] of lines.entries()) {
    const edge = lines[index - 1]?.bottom ?? bottom;
    if (!adjoins(line, edge, line.top, seed)) break;
    if (index === end && sumsLastColumn(line, seed)) {
      end++;
      continue;
    }
    if (crossings(line, gutters) > 0) break;
    const [first] = line.phrases;
    const isClose =
      (isOpen || (edge > area.bottom && !isRuledBetween(edge, line, page))) &&
      (line.x0 > gutters[0].from || edge - area.bottom < LOOK_AHEAD * em) &&
      index === end &&
      line.top - edge < MAX_WRAP_GAP * em;
    const isWrapped = isClose && !isBold(first) && (line.x0 > area.x0 + 1 || startsLowerCase(first.text));
    if (isWrapped || fitsColumns(line, seed)) end = index + 1;
  }
  return lines.slice(0, end);
}

function isRuledBetween(top: number, { x0, x1, at }: TextLine, { rulings }: TablePage): boolean {
  return rulingsBetween(rulings.horizontal, top - REACH, at).some(({ from, to }) => from < x1 && to > x0);
}

function totalsBelow(area: Rect, seed: Seed): TextLine[] {
  const lines = rowsBelow(area, seed);
  const end = lines.findIndex((line) => !sumsLastColumn(line, seed));
  return end < 0 ? lines : lines.slice(0, end);
}

function sumsLastColumn(line: TextLine, { gutters, em }: Seed): boolean {
  if (!isTotal(line)) return false;
  const { x0, x1 } = line.phrases[1];
  return gutters[gutters.length - 1].pairs.some(
    ([, above]) => Math.min(Math.abs(above.x1 - x1), Math.abs(above.x0 - x0)) < em / 2 && isMoney(above.text),
  );
}

/** Without the phrases that are wholly to one side, in another column of the page. */
function linesBetween(top: number, bottom: number, { area, em, page }: Seed): TextLine[] {
  const margin = 2 * OVERHANG * em;
  const isNear = ({ x0, x1 }: Rect): boolean => x1 > area.x0 - em && x0 < area.x1 + em / 2;
  return groupPhrases(page.pool.phrasesWithin({ x0: area.x0 - margin, top, x1: area.x1 + margin, bottom }))
    .map(({ phrases, at, fontSize }) => lineOf(phrases.filter(isNear), at, fontSize))
    .filter((line) => line.phrases.length > 0);
}

/** Whether a line could be of the table, across the gap from `top` to `bottom`. A rule that is wider than the table ends it. */
function adjoins(line: TextLine, top: number, bottom: number, { area, em, maxFontSize, page, isOpen }: Seed): boolean {
  const { text } = line.phrases[0];
  const margin = (isOpen ? OVERHANG : 1) * em;
  const rules = rulingsBetween(page.rulings.horizontal, top - 1, bottom + 1);
  return (
    bottom - top <= MAX_GAP * em &&
    line.fontSize < maxFontSize &&
    line.x0 > area.x0 - margin &&
    line.x1 < area.x1 + margin &&
    !isCaption(text) &&
    !isNote(text) &&
    !rules.some(({ from, to }) => from < area.x0 - margin && to > area.x1 + margin) &&
    !partTwoTables(rules, area) &&
    (isOpen || !rules.some((rule) => isAnotherTables(rule, area)))
  );
}

/** A rule of another length that is centred on the same column of the page. */
function isAnotherTables({ from, to }: Ruling, area: Rect): boolean {
  const shared = Math.min(to, area.x1) - Math.max(from, area.x0);
  const offset = Math.min(Math.abs(from - area.x0), Math.abs(to - area.x1));
  return shared > widthOf(area) / 2 && offset > 2 * REACH && Math.abs((from + to) / 2 - centreOf(area)) < REACH;
}

/** The last rule of one and the first of the next are further apart than the lines of a double rule. */
function partTwoTables(rules: Ruling[], area: Rect): boolean {
  const across = rules.filter(
    ({ from, to, isShade }) => !isShade && Math.min(to, area.x1) - Math.max(from, area.x0) > MOST * widthOf(area),
  );
  return across.length > 1 && across[across.length - 1].at - across[0].at > 2 * REACH;
}

function crossings({ phrases }: TextLine, gutters: Gutter[]): number {
  return phrases.reduce((sum, phrase) => sum + crossedBy(phrase, gutters).length, 0);
}

function fitsColumns(line: TextLine, { gutters, hasLongCells }: Seed): boolean {
  const { phrases } = line;
  return (
    phrases.length > 1 &&
    phrases.length <=
      gutters.length + 1 + (crossings(line, gutters) === 0 && gutters.length > 1 ? MAX_UNSEEN_COLUMNS : 0) &&
    phrases.length >= gutters.length / 2 &&
    (hasLongCells || !phrases.every(isWordy)) &&
    gutters.some(({ from, to }) => phrases[0].x1 < to && phrases[phrases.length - 1].x0 > from) &&
    crossings(line, gutters) <= gutters.length / 3
  );
}

/** Unlike a title, it is set over the columns of figures, and no rule across the whole table shuts it out. */
function headsFigures(line: TextLine, below: number, { area, gutters, em, page }: Seed): boolean {
  const isShutOut = rulingsBetween(page.rulings.horizontal, line.at, below).some(
    ({ from, to, isShade }) => !isShade && from < area.x0 + em && to > area.x1 - em,
  );
  return !isShutOut && line.x0 > gutters[0].from && centreOf(line) > centreOf(area) + em;
}

/** Headings over groups of columns keep clear of the first column. Tightly set ones have a word at the start of each. */
function isSpanningHeading(line: TextLine, above: TextLine | undefined, { area, gutters, em }: Seed): boolean {
  const words = line.phrases.flatMap((phrase) => phrase.words);
  if (line.x0 <= gutters[0].from) {
    return (
      gutters.length > 1 && gutters.every(({ pairs }) => words.some((word) => Math.abs(word.x0 - pairs[0][1].x0) < 1))
    );
  }
  const endsCaption =
    above !== undefined && isCaption(above.phrases[0].text) && line.top - above.bottom < MAX_WRAP_GAP * em;
  return line.phrases.length > 1 || (widthOf(line) < MAX_SPANNING_WIDTH * widthOf(area) && !endsCaption);
}
