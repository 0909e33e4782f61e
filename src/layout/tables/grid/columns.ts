import type { Rect } from "../../../model/geometry.ts";
import { isListMarker } from "../../elements/list-marker.ts";
import { count, MOST, share, splitWhere } from "../lists.ts";
import { areShort, findGutters, type Gutter } from "../page/gutters.ts";
import { isTotal, lineOf, type Phrase, phraseOf, type TextLine } from "../page/phrases.ts";
import type { Ruling } from "../page/rulings.ts";
import { isMoney, isValue } from "../page/text-kinds.ts";
import { centreOf } from "../rects.ts";
import { type Edge, isRuledAt, ruledEdges, slotAt } from "./edges.ts";
import { splitAtNarrowGutters } from "./narrow-gutters.ts";
import { splitTightPhrases } from "./tight-phrases.ts";

/** A phrase in its columns, `first` to `last`. */
export interface Piece extends Phrase {
  first: number;
  last: number;
  line: TextLine;
  isValue: boolean;
}

export interface PlacedLine extends Pick<TextLine, "at" | "fontSize"> {
  pieces: Piece[];
}

export interface Columns {
  edges: Edge[];
  /** How far the text that keeps to each column reaches. */
  extents: { x0: number; x1: number }[];
  lines: PlacedLine[];
}

const MIN_LINES_IN_COLUMN = 3;
const MAX_HEADING_LINES = 3;
const MAX_CROSSINGS_PER_PAIR = 0.125;
/** In ems. A narrower column with nothing in it is the inside of a double rule. */
const MIN_EMPTY_WIDTH = 1.2;

export function findColumns(area: Rect, phrased: TextLine[], vertical: Ruling[], em: number): Columns {
  const textLines = splitAtNarrowGutters(phrased);
  const centres =
    vertical.length > 0 ? textLines.flatMap((line) => line.phrases.map((phrase) => ({ at: centreOf(phrase) }))) : [];
  const ruled = ruledEdges(
    vertical,
    area.x0,
    area.x1,
    centres.sort((a, b) => a.at - b.at),
    MIN_EMPTY_WIDTH * em,
  );
  const guttersOf = (lines: TextLine[]): Gutter[] =>
    findGutters(withLabelsInRows(lines), ruled.slice(1, -1)).filter(
      (gutter) => ruled.length <= 2 || dividesRuledColumn(gutter, ruled, lines),
    );
  const items = withoutTotals(textLines);
  const rough = guttersOf(items);
  // Over a single row, tightly set headings would outvote its gaps.
  const guides = items.length === 2 ? findGutters(items.slice(1)) : rough;
  const lines = items.map((line) => splitTightPhrases(line, guides, guides.length + ruled.length - 1));
  const gutters = lines.some((line, index) => line !== items[index]) ? guttersOf(lines) : rough;
  const place = (dividers: number[]): Columns => {
    const edges = [...ruled, ...dividers.map((at) => ({ at, rulings: [] }))].sort((a, b) => a.at - b.at);
    const placed = [...lines, ...textLines.slice(items.length)].map((line) => placeLine(line, edges));
    return { edges, extents: extentsOf(placed, edges), lines: placed };
  };
  const dividers = gutters.map(({ at }) => at);
  const columns = place(dividers);
  const unseen = staggeredDividers(columns, em);
  return unseen.length === 0 ? columns : place([...dividers, ...unseen]);
}

/** A label that is centred between two rows is on a line of its own, where it has no gap to vote with. */
function withLabelsInRows(lines: TextLine[]): TextLine[] {
  return lines.flatMap((line, index) => {
    const isLabelOf = (label: TextLine | undefined, row: TextLine | undefined): boolean =>
      label?.phrases.length === 1 && row !== undefined && label.x1 < row.x0 && row.at - label.at < row.fontSize;
    if (isLabelOf(line, lines[index + 1])) return [];
    return isLabelOf(lines[index - 1], line)
      ? lineOf([...lines[index - 1].phrases, ...line.phrases], line.at, line.fontSize)
      : line;
  });
}

/** The labels of an invoice's totals run across the columns of its items, and may outnumber them. */
function withoutTotals(lines: TextLine[]): TextLine[] {
  const end = lines.findLastIndex((line) => !isTotal(line)) + 1;
  return end > 1 && lines.some((line) => line.phrases.length > 2) ? lines.slice(0, end) : lines;
}

/** Money in and money out are never on one line, so without their headings no gap between phrases parts them. */
function staggeredDividers({ lines, extents }: Columns, em: number): number[] {
  const amounts: Piece[][] = extents.map(() => []);
  for (const { pieces } of lines)
    for (const piece of pieces) if (piece.isValue && piece.first > 0) amounts[piece.first].push(piece);
  return amounts.flatMap((pieces) => {
    const leftmostEnd = pieces.reduce((least, { x1 }) => Math.min(least, x1), Infinity);
    if (!pieces.some(({ x0 }) => x0 > leftmostEnd + em)) return [];
    const money = pieces.filter(({ text }) => isMoney(text)).sort((a, b) => a.x0 - b.x0);
    let reach = money[0]?.x1;
    return money.flatMap(({ x0, x1 }) => {
      const divider = x0 > reach + em && money.length > 2 ? (reach + x0) / 2 : [];
      reach = Math.max(reach, x1);
      return divider;
    });
  });
}

/** Columns with boundaries that are known. A word goes to the one that holds its centre. */
export function columnsAt(area: Rect, textLines: TextLine[], boundaries: number[]): Columns {
  const edges = [area.x0, ...boundaries, area.x1].map((at) => ({ at, rulings: [] }));
  const columnOf = (word: Rect): number => slotAt(edges, centreOf(word));
  const lines = textLines.map((line) => {
    const words = line.phrases.flatMap((phrase) => phrase.words).sort((a, b) => columnOf(a) - columnOf(b));
    const pieces = splitWhere(words, (word, previous) => columnOf(word) !== columnOf(previous)).map((same) =>
      pieceOf(phraseOf(same), line, columnOf(same[0]), columnOf(same[0])),
    );
    return { at: line.at, fontSize: line.fontSize, pieces };
  });
  return { edges, extents: extentsOf(lines, edges), lines };
}

function placeLine(line: TextLine, edges: Edge[]): PlacedLine {
  const placed = line.phrases.map((phrase) => placePhrase(phrase, line, edges));
  const pieces = splitWhere(placed, (piece, previous) => piece.first > previous.last).map((same) =>
    same.length === 1
      ? same[0]
      : pieceOf(phraseOf(same.flatMap((piece) => piece.words)), line, same[0].first, same[same.length - 1].last),
  );
  return { at: line.at, fontSize: line.fontSize, pieces };
}

function extentsOf(lines: PlacedLine[], edges: Edge[]): Columns["extents"] {
  const extents = edges.slice(1).map(() => ({ x0: Infinity, x1: -Infinity }));
  for (const { pieces } of lines) {
    for (const { first, last, x0, x1 } of pieces) {
      if (first !== last) continue;
      extents[first].x0 = Math.min(extents[first].x0, x0);
      extents[first].x1 = Math.max(extents[first].x1, x1);
    }
  }
  return extents.map((extent, col) => (extent.x0 < extent.x1 ? extent : { x0: edges[col].at, x1: edges[col + 1].at }));
}

/** Where columns are ruled, white space makes another only if nearly every line has it, or no line runs across it. */
function dividesRuledColumn({ at, pairs }: Gutter, ruled: Edge[], lines: TextLine[]): boolean {
  if (share(pairs, ([left]) => isListMarker(left.text) || left.text.endsWith(":")) > 1 / 2) return false;
  const col = slotAt(ruled, at);
  const isInside = ({ x0, x1 }: Phrase): boolean => x0 > ruled[col].at - 1 && x1 < ruled[col + 1].at + 1;
  const rows = lines.filter(({ phrases }) => phrases.length > 1 && phrases.some(isInside));
  // Headings may span it.
  const below = lines.filter((line) => line.bottom > pairs[0][1].top);
  const linesWith = (test: (phrase: Phrase) => boolean): number =>
    count(below, ({ phrases }) => phrases.some((phrase) => isInside(phrase) && test(phrase)));
  const crossings = linesWith(({ x0, x1 }) => x0 < at && at < x1);
  const sides = [linesWith(({ x1 }) => x1 <= at), linesWith(({ x0 }) => x0 >= at)];
  const runsDown =
    pairs[pairs.length - 1][1].bottom > lines[lines.length >> 1].top &&
    lines.length - below.length <= MAX_HEADING_LINES;
  if (
    crossings === 0 &&
    runsDown &&
    Math.min(...sides) > 1 &&
    areShort(pairs) &&
    Math.max(...sides) >= Math.max(MIN_LINES_IN_COLUMN, MOST * rows.length)
  )
    return true;
  const areValues = share(pairs, ([left, right]) => isValue(left.text) && isValue(right.text)) > 1 / 2;
  return (
    pairs.length >= Math.max(MIN_LINES_IN_COLUMN, rows.length * (areValues ? 1 / 2 : MOST)) &&
    (areValues || crossings <= MAX_CROSSINGS_PER_PAIR * pairs.length)
  );
}

/** Text may overhang an edge a little, and overflow a drawn one, without spanning. */
function placePhrase(phrase: Phrase, line: TextLine, edges: Edge[]): Piece {
  const slack = Math.min(line.fontSize / 2, (phrase.x1 - phrase.x0) / 2);
  let [first, last] = [slotAt(edges, phrase.x0 + slack), slotAt(edges, phrase.x1 - slack)];
  const home = slotAt(edges, centreOf(phrase));
  for (let col = first + 1; col <= last; col++) {
    if (!isRuledAt(edges[col], line.at)) continue;
    if (col <= home) first = col;
    else last = col - 1;
  }
  return pieceOf(phrase, line, first, last);
}

function pieceOf({ x0, top, x1, bottom, words, text }: Phrase, line: TextLine, first: number, last: number): Piece {
  return { x0, top, x1, bottom, words, text, first, last, line, isValue: isValue(text) };
}
