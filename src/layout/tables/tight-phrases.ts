import type { Word } from "../../model/page-content.ts";
import { crossedBy, type Gutter } from "./gutters.ts";
import { median, share, splitWhere } from "./lists.ts";
import { lineOf, type Phrase, phraseOf, type TextLine } from "./phrases.ts";
import { centreOf } from "./rects.ts";
import { isValue } from "./text-kinds.ts";

/** In points. */
const SAME_PLACE = 0.6;
/** Times the phrase's usual space. */
const WIDE_SPACE = 1.4;

/**
 * Cells that fill their columns are a mere space apart. They are told from a phrase that spans
 * the columns by where their words start or end. Gives the same line if it has none.
 */
export function splitTightPhrases(line: TextLine, gutters: Gutter[]): TextLine {
  if (!line.phrases.some((phrase) => crossedBy(phrase, gutters).length > 0)) return line;
  const phrases = line.phrases.flatMap((phrase) => {
    const crossed = crossedBy(phrase, gutters);
    if (crossed.length === 0) return phrase;
    const space = median(phrase.words.slice(1).map((word, index) => word.x0 - phrase.words[index].x1));
    const cuts = new Set(crossed.map((gutter) => cellStart(phrase, gutter, space)));
    return splitWhere(phrase.words, (word) => cuts.has(word)).map(phraseOf);
  });
  return phrases.length === line.phrases.length ? line : lineOf(phrases, line.at, line.fontSize);
}

function cellStart({ words }: Phrase, { from, to, pairs }: Gutter, space: number): Word | undefined {
  const linesUp = (offset: (left: Phrase, right: Phrase) => number): boolean =>
    share(pairs, ([left, right]) => Math.abs(offset(left, right)) < SAME_PLACE) > 0.5;
  return words.find((word, index) => {
    const previous = words[index - 1];
    if (!previous || centreOf(word) < from || centreOf(previous) > to) return false;
    return (
      word.x0 - previous.x1 > WIDE_SPACE * space ||
      (isValue(word.text) && isValue(previous.text)) ||
      linesUp((_, right) => right.x0 - word.x0) ||
      linesUp((left) => left.x1 - previous.x1) ||
      linesUp((_, right) => right.x1 - word.x1)
    );
  });
}
