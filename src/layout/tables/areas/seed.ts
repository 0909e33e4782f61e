import type { Rect } from "../../../model/geometry.ts";
import { isCaption } from "../../elements/caption.ts";
import { MOST } from "../../lists.ts";
import { centreOf, widthOf } from "../../rects.ts";
import { crossedBy, type Gutter } from "../page/gutters.ts";
import { groupPhrases, lineOf, type TextLine } from "../page/phrases.ts";
import { REACH, type Ruling, rulingsBetween } from "../page/rulings.ts";
import type { TablePage } from "../page/table-page.ts";
import { isNote } from "../page/text-kinds.ts";
import { isWordy } from "../page/traits.ts";

/** An area that is being grown, as it was at the start. */
export interface Seed {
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
export const MAX_WRAP_GAP = 0.5;
export const LOOK_AHEAD = 6;
const MAX_GROWTH_GAP = 1.8;
const MAX_ROW_OVERHANG = 6;
/** A column that is empty, or never filled on the same line as the next, shows only in its heading. */
const MAX_UNSEEN_COLUMNS = 2;

/** Without the phrases that are wholly to one side, in another column of the page. */
export function linesBetween(top: number, bottom: number, { area, em, page }: Seed): TextLine[] {
  const margin = 2 * MAX_ROW_OVERHANG * em;
  const isNear = ({ x0, x1 }: Rect): boolean => x1 > area.x0 - em && x0 < area.x1 + em / 2;
  return groupPhrases(page.pool.phrasesWithin({ x0: area.x0 - margin, top, x1: area.x1 + margin, bottom }))
    .map(({ phrases, at, fontSize }) => lineOf(phrases.filter(isNear), at, fontSize))
    .filter((line) => line.phrases.length > 0);
}

/** Whether a line could be of the table, across the gap from `top` to `bottom`. A rule that is wider than the table ends it. */
export function adjoins(
  line: TextLine,
  top: number,
  bottom: number,
  { area, em, maxFontSize, page, isOpen }: Seed,
): boolean {
  const { text } = line.phrases[0];
  const margin = (isOpen ? MAX_ROW_OVERHANG : 1) * em;
  const rules = rulingsBetween(page.rulings.horizontal, top - 1, bottom + 1);
  return (
    bottom - top <= MAX_GROWTH_GAP * em &&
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

export function isRuledBetween(top: number, { x0, x1, at }: TextLine, { rulings }: TablePage): boolean {
  return rulingsBetween(rulings.horizontal, top - REACH, at).some(({ from, to }) => from < x1 && to > x0);
}

export function crossings({ phrases }: TextLine, gutters: Gutter[]): number {
  return phrases.reduce((sum, phrase) => sum + crossedBy(phrase, gutters).length, 0);
}

export function fitsColumns(line: TextLine, { gutters, hasLongCells }: Seed): boolean {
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
