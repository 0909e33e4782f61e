import type { Word } from "../../../model/page-content.ts";
import { isListMarker } from "../../elements/list-marker.ts";
import { count, MOST, share, splitWhere } from "../lists.ts";
import { areShort, findGutters, type Gutter } from "../page/gutters.ts";
import { isWiderThanSpace, lineOf, phraseOf, type TextLine } from "../page/phrases.ts";
import { countBefore } from "../page/rulings.ts";
import { isCurrencySign, isValue, startsLowerCase } from "../page/text-kinds.ts";
import { isScanned } from "../page/traits.ts";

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
    phrases.some(({ words }) =>
      words.some((word, index) => index > 0 && isGap(word, words[index - 1]) && !readsOn(words[index - 1], word)),
    );
  if (count(lines, hasGap) < 2) return lines;
  const gutters = findGutters(lines.map((line) => cut(line, isGap))).filter((gutter) =>
    partsCells(gutter, lines.length),
  );
  if (gutters.length === 0) return lines;
  const isInGutter = (word: Word, previous: Word): boolean =>
    isGap(word, previous) && countBefore(gutters, word.x0) > countBefore(gutters, previous.x1);
  return lines.map((line) => cut(line, isInGutter));
}

function partsCells({ pairs, crossings }: Gutter, lineCount: number): boolean {
  return (
    pairs.length >= Math.max(MIN_ROWS, lineCount / 3) &&
    crossings <= MAX_SPANNING_PER_PAIR * pairs.length &&
    areShort(pairs) &&
    share(pairs, ([left, right]) => readsOn(left, right)) < MOST
  );
}

function readsOn(left: { text: string }, right: { text: string }): boolean {
  return startsLowerCase(right.text) ? !isValue(left.text) : isListMarker(left.text);
}

function cut(line: TextLine, startsPhrase: (word: Word, previous: Word) => boolean): TextLine {
  const phrases = line.phrases.flatMap((phrase) => {
    if (phrase.words.length === 1) return phrase;
    const parts = splitWhere(phrase.words, startsPhrase);
    return parts.length === 1 ? phrase : parts.map(phraseOf);
  });
  return phrases.length === line.phrases.length ? line : lineOf(phrases, line.at, line.fontSize);
}
