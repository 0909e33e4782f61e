import { type Rect, union } from "../../model/geometry.ts";
import { findLines } from "../order/find-lines.ts";
import { makePassage, type Passage } from "../order/passage.ts";
import { findPhrases } from "../order/phrases.ts";
import { areaOf } from "../rects.ts";
import { gapBetween } from "./clusters.ts";
import type { FoundFigure } from "./find-figures.ts";
import { sharedArea } from "./shapes.ts";

/** In the formula's ems, as for any label. */
const MAX_GAP = 1.6;

/** Makes labels of the unnumbered formulas on a figure, against a drawn one or over its caption, and gives those. */
export function takeFormulas(figure: FoundFigure, formulas: Passage[]): Passage[] {
  return formulas.filter((formula) => {
    const { area } = formula;
    if (area?.kind !== "formula" || !isPartOf(figure, formula, area.words[0].fontSize)) return false;
    if (area.read().number !== null) return false;
    figure.labels.push(makePassage(formula, findLines(findPhrases(area.words))));
    Object.assign(figure, union(figure, formula));
    return true;
  });
}

function isPartOf(figure: FoundFigure, formula: Rect, em: number): boolean {
  if (sharedArea(figure, formula) > areaOf(formula) / 2) return true;
  if (formula.x0 < figure.x0 || formula.x1 > figure.x1) return false;
  const { caption, isRaster } = figure;
  if (caption && formula.top >= figure.top && formula.bottom <= caption.top) return true;
  const isPastCaption = caption !== undefined && caption.top < figure.top === formula.top < figure.top;
  return !isRaster && !isPastCaption && gapBetween(figure, formula) < MAX_GAP * em;
}
