import { type Rect, union } from "../../model/geometry.ts";
import { crosses, findGutters, type Gutter } from "./gutters.ts";
import { count, median } from "./lists.ts";
import { groupPhrases, isBold, type TextLine } from "./phrases.ts";
import { widthOf } from "./rects.ts";
import type { Evidence, Sheet } from "./sheet.ts";
import { isCaption, isNote, startsLowerCase } from "./text-kinds.ts";

// Lengths here are in ems.
const MAX_GAP = 1.8;
const MAX_WRAP_GAP = 0.5;
const OVERHANG = 2;
const LOOK_AHEAD = 12;

/** Takes in the lines above and below that keep to the area's columns: headings over the first rule, rows under the last. */
export function growArea(area: Rect, evidence: Evidence, { pool }: Sheet): Rect {
  const lines = groupPhrases(pool.within(area));
  const gutters = findGutters(lines);
  if (gutters.length === 0) return area;
  const em = median(lines.map((line) => line.fontSize));
  const margin = (evidence === "alignment" ? 2 : 1) * OVERHANG * em;
  const linesIn = (top: number, bottom: number): TextLine[] =>
    groupPhrases(pool.within({ x0: area.x0 - margin, top, x1: area.x1 + margin, bottom }));
  const belongs = (line: TextLine): boolean =>
    line.x0 > area.x0 - margin &&
    line.x1 < area.x1 + margin &&
    line.fontSize < em * 1.25 &&
    !isCaption(line.phrases[0].text) &&
    !isNote(line.phrases[0].text);

  let grown = area;
  let edge = area.top;
  for (const line of linesIn(area.top - LOOK_AHEAD * em, area.top).reverse()) {
    if (edge - line.bottom > MAX_GAP * em || !belongs(line)) break;
    const isSpanning = evidence === "alignment" && isSpanningHeading(line, area, gutters);
    if (!isSpanning && !fitsColumns(line, gutters)) break;
    grown = union(grown, line);
    edge = line.top;
  }

  for (let isGrowing = true; isGrowing; ) {
    isGrowing = false;
    edge = grown.bottom;
    let last = lines[lines.length - 1];
    for (const line of linesIn(edge, edge + LOOK_AHEAD * em)) {
      if (line.top - edge > MAX_GAP * em || !belongs(line)) break;
      if (line.phrases.some((phrase) => gutters.some((gutter) => crosses(phrase, gutter)))) break;
      const wraps =
        evidence === "alignment" &&
        edge === grown.bottom &&
        line.top - edge < MAX_WRAP_GAP * em &&
        !isBold(line.phrases[0]) &&
        (line.x0 > last.x0 + 1 || startsLowerCase(line.phrases[0].text));
      if (wraps || fitsColumns(line, gutters)) {
        grown = union(grown, line);
        isGrowing = true;
      }
      edge = line.bottom;
      last = line;
    }
  }
  return grown;
}

function fitsColumns({ phrases }: TextLine, gutters: Gutter[]): boolean {
  const parted = count(gutters, ({ from, to }) => phrases[0].x1 < to && phrases[phrases.length - 1].x0 > from);
  const crossed = count(gutters, (gutter) => phrases.some((phrase) => crosses(phrase, gutter)));
  return (
    phrases.length > 1 &&
    parted > 0 &&
    phrases.length <= gutters.length + 1 &&
    crossed * 3 <= gutters.length &&
    phrases.length * 2 >= gutters.length
  );
}

/** Headings over groups of columns keep clear of the first. A bold line as wide as the rows is their headings, tightly set. */
function isSpanningHeading(line: TextLine, area: Rect, gutters: Gutter[]): boolean {
  if (line.x0 > gutters[0].from) return line.phrases.length > 1 || widthOf(line) < widthOf(area) * 0.7;
  const words = line.phrases.flatMap((phrase) => phrase.words);
  return (
    gutters.length > 1 && gutters.every(({ pairs }) => words.some((word) => Math.abs(word.x0 - pairs[0][1].x0) < 1))
  );
}
