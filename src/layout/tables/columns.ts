import type { Rect } from "../../model/geometry.ts";
import type { Word } from "../../model/page-content.ts";
import { isListMarker } from "../elements/list-marker.ts";
import { type Edge, isDrawnAt, ruledEdges, slotAt } from "./edges.ts";
import { findGutters, type Gutter } from "./gutters.ts";
import { count, median, share, splitWhere } from "./lists.ts";
import { type Phrase, phraseOf, type TextLine } from "./phrases.ts";
import { centreOf } from "./rects.ts";
import type { Ruling } from "./rulings.ts";
import { isValue } from "./text-kinds.ts";

/** A phrase in its columns, `first` to `last`. */
export interface Piece extends Phrase {
  first: number;
  last: number;
  line: TextLine;
  isValue: boolean;
}

export interface PlacedLine extends TextLine {
  pieces: Piece[];
}

export interface Columns {
  edges: Edge[];
  /** How far the text that keeps to each column reaches. */
  extents: { x0: number; x1: number }[];
  lines: PlacedLine[];
}

const MIN_PAIRS_IN_RULED_COLUMN = 3;
const SAME_START = 0.6;

export function findColumns(area: Rect, lines: TextLine[], vertical: Ruling[], em: number): Columns {
  const phrases = lines.flatMap((line) => line.phrases);
  const centres = vertical.length
    ? phrases.map((phrase) => ({ at: centreOf(phrase) })).sort((a, b) => a.at - b.at)
    : [];
  const ruled = ruledEdges(vertical, area.x0, area.x1, centres, 1.2 * em);
  const gutters = findGutters(lines, ruled.slice(1, -1)).filter(
    (gutter) => ruled.length <= 2 || dividesRuledColumn(gutter, ruled, lines),
  );
  const edges = [...ruled, ...gutters.map(({ at }) => ({ at, rulings: [] }))].sort((a, b) => a.at - b.at);
  const gutterAt = new Map(gutters.map((gutter) => [gutter.at, gutter]));
  const extents = edges.slice(1).map(() => ({ x0: Infinity, x1: -Infinity }));
  const placed = lines.map((line) => {
    const pieces = line.phrases
      .flatMap((phrase) => splitTightPhrase(phrase, edges, gutterAt))
      .map((phrase) => placePhrase(phrase, line, edges));
    for (const { first, last, x0, x1 } of pieces) {
      if (first === last) extents[first] = { x0: Math.min(extents[first].x0, x0), x1: Math.max(extents[first].x1, x1) };
    }
    const joined = splitWhere(pieces, (piece, previous) => piece.first > previous.last).map((same) =>
      same.length === 1
        ? same[0]
        : pieceOf(phraseOf(same.flatMap((piece) => piece.words)), line, same[0].first, same[same.length - 1].last),
    );
    return { ...line, pieces: joined };
  });
  return {
    edges,
    extents: extents.map((extent, col) =>
      extent.x0 < extent.x1 ? extent : { x0: edges[col].at, x1: edges[col + 1].at },
    ),
    lines: placed,
  };
}

/** Where columns are ruled, white space makes another only if nearly every line has it. */
function dividesRuledColumn({ at, pairs, crossings }: Gutter, ruled: Edge[], lines: TextLine[]): boolean {
  if (pairs.length < MIN_PAIRS_IN_RULED_COLUMN || share(pairs, ([left]) => isListMarker(left.text)) > 0.5) return false;
  const col = slotAt(ruled, at);
  const filled = count(lines, ({ phrases }) =>
    phrases.some(({ x0, x1 }) => x0 > ruled[col].at - 1 && x1 < ruled[col + 1].at + 1),
  );
  const areValues = share(pairs, ([left, right]) => isValue(left.text) && isValue(right.text)) > 0.5;
  return pairs.length >= filled * (areValues ? 0.5 : 0.7) && (areValues || crossings <= pairs.length / 8);
}

/** Cells that fill their columns are a mere space apart. They are told from a spanning phrase by where their words start or end. */
function splitTightPhrase(phrase: Phrase, edges: Edge[], gutterAt: Map<number, Gutter>): Phrase[] {
  if (phrase.words.length === 1 || slotAt(edges, phrase.x0) === slotAt(edges, phrase.x1)) return [phrase];
  const startsCell = (word: Word, previous: Word): boolean => {
    const col = slotAt(edges, centreOf(word));
    const gutter = gutterAt.get(edges[col].at);
    if (!gutter || col === slotAt(edges, centreOf(previous))) return false;
    const isAligned = (test: (pair: [Phrase, Phrase]) => number): boolean =>
      share(gutter.pairs, (pair) => Math.abs(test(pair)) < SAME_START) > 0.5;
    const isWide =
      word.x0 - previous.x1 >
      1.4 * median(phrase.words.slice(1).map((next, index) => next.x0 - phrase.words[index].x1));
    return (
      isWide ||
      (isValue(word.text) && isValue(previous.text)) ||
      isAligned(([, right]) => right.x0 - word.x0) ||
      isAligned(([left]) => left.x1 - previous.x1) ||
      (word === phrase.words.at(-1) && isAligned(([, right]) => right.x1 - word.x1))
    );
  };
  return splitWhere(phrase.words, startsCell).map(phraseOf);
}

/** Text may overhang an edge a little, and overflow a drawn one, without spanning. */
function placePhrase(phrase: Phrase, line: TextLine, edges: Edge[]): Piece {
  const slack = Math.min(line.fontSize / 2, (phrase.x1 - phrase.x0) / 2);
  let [first, last] = [slotAt(edges, phrase.x0 + slack), slotAt(edges, phrase.x1 - slack)];
  const home = slotAt(edges, centreOf(phrase));
  for (let col = first + 1; col <= last; col++) {
    if (!isDrawnAt(edges[col], line.at)) continue;
    if (col <= home) first = col;
    else last = col - 1;
  }
  return pieceOf(phrase, line, first, last);
}

function pieceOf({ x0, top, x1, bottom, words, text }: Phrase, line: TextLine, first: number, last: number): Piece {
  return { x0, top, x1, bottom, words, text, first, last, line, isValue: isValue(text) };
}
