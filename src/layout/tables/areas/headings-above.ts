import type { Rect } from "../../../model/geometry.ts";
import { isCaption } from "../../elements/caption.ts";
import { centreOf, widthOf } from "../../rects.ts";
import type { TextLine } from "../page/phrases.ts";
import { REACH, rulingsBetween } from "../page/rulings.ts";
import { startsLowerCase } from "../page/text-kinds.ts";
import { isBold } from "../page/traits.ts";
import {
  adjoins,
  crossings,
  fitsColumns,
  isRuledBetween,
  LOOK_AHEAD,
  linesBetween,
  MAX_WRAP_GAP,
  type Seed,
} from "./seed.ts";

/** Of the area's width. */
const MAX_SPANNING_WIDTH = 0.7;

export function headingsAbove({ top }: Rect, seed: Seed): TextLine[] {
  const { em, isOpen, page } = seed;
  const lines = linesBetween(top - LOOK_AHEAD * em, top, seed).reverse();
  let end = 0;
  for (const [index, line] of lines.entries()) {
    const below = lines[index - 1];
    if (!adjoins(line, line.bottom, below?.top ?? top, seed)) break;
    const isNext = index === end || (index === end + 1 && below.x1 < seed.gutters[0].to);
    const mayHead = (isOpen && index === end) || (isNext && headsFigures(line, below?.at ?? top + REACH, seed));
    const isWrapped =
      index === end && below !== undefined && wrapsInto(line, below, seed) && !isRuledBetween(line.bottom, below, page);
    if (fitsColumns(line, seed) || isWrapped || (mayHead && isSpanningHeading(line, lines[index + 1], seed)))
      end = index + 1;
    else if (!keepsToColumn(line, seed)) break;
  }
  return lines.slice(0, end);
}

/** Whether a line is the start of one of the cells under it, in the same type. */
function wrapsInto(line: TextLine, below: TextLine, { em, gutters }: Seed): boolean {
  const [{ x0, words }] = line.phrases;
  return (
    below.top - line.bottom < MAX_WRAP_GAP * em &&
    crossings(line, gutters) === 0 &&
    below.phrases.some(
      (cell) =>
        Math.abs(cell.x0 - x0) < 1 &&
        cell.words[0].font === words[0].font &&
        cell.words[0].fontSize === words[0].fontSize,
    ) &&
    (line.x0 > gutters[0].from || (below.phrases.length > 1 && startsLowerCase(below.phrases[0].text)))
  );
}

/** The rest of a cell or the title of a section, so that a row may still come beyond it. */
function keepsToColumn(line: TextLine, { area, gutters, em }: Seed): boolean {
  const [first] = line.phrases;
  const isLabel = line.x0 < gutters[0].from && line.x0 > area.x0 - em && (!isBold(first) || first.text.endsWith(":"));
  return crossings(line, gutters) === 0 && (isLabel || gutters.some(({ to }) => Math.abs(to - line.x0) < 1));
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
