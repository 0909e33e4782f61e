import type { Word } from "../../../model/page-content.ts";
import { isListMarker } from "../../elements/list-marker.ts";
import { MOST, share, splitWhere } from "../lists.ts";
import { areShort, findGutters, type Gutter } from "../page/gutters.ts";
import { isScanned, isWiderThanSpace, lineOf, type Phrase, phraseOf, type TextLine } from "../page/phrases.ts";
import { countBefore } from "../page/rulings.ts";
import { isCurrencySign, isValue, startsLowerCase } from "../page/text-kinds.ts";

const MIN_ROWS = 3;
/** For headings over several columns. */
const MAX_SPANNING_PER_PAIR = 0.4;

/**
 * A wide table is often set with its columns hardly further apart than words. Such gaps part cells where line after
 * line has one in the same place, as the stretched spaces of justified text do not.
 */
export function splitAtNarrowGutters(lines: TextLine[]): TextLine[] {
  const isGap = (word: Word, previous: Word): boolean =>
    isWiderThanSpace(previous, word) && !isCurrencySign(previous.text) && !isScanned(word);
  const hasGap = ({ phrases }: TextLine): boolean =>
    phrases.some(({ words }) => words.some((word, index) => index > 0 && isGap(word, words[index - 1])));
  if (!lines.some(hasGap)) return lines;
  const gutters = findGutters(lines.map((line) => cut(line, isGap))).filter((gutter) =>
    partsCells(gutter, lines.length),
  );
  const isInGutter = (word: Word, previous: Word): boolean =>
    isGap(word, previous) && countBefore(gutters, word.x0) > countBefore(gutters, previous.x1);
  return lines.map((line) => cut(line, isInGutter));
}

function partsCells({ pairs, crossings }: Gutter, lineCount: number): boolean {
  const readsOn = ([left, right]: [Phrase, Phrase]): boolean =>
    isListMarker(left.text) || (startsLowerCase(right.text) && !isValue(left.text));
  return (
    pairs.length >= Math.max(MIN_ROWS, lineCount / 3) &&
    crossings <= MAX_SPANNING_PER_PAIR * pairs.length &&
    areShort(pairs) &&
    share(pairs, readsOn) < MOST
  );
}

function cut(line: TextLine, startsPhrase: (word: Word, previous: Word) => boolean): TextLine {
  const phrases = line.phrases.flatMap((phrase) => {
    const parts = splitWhere(phrase.words, startsPhrase);
    return parts.length === 1 ? phrase : parts.map(phraseOf);
  });
  return phrases.length === line.phrases.length ? line : lineOf(phrases, line.at, line.fontSize);
}
