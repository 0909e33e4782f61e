import { SPACE } from "./glyph.ts";
import type { GlyphList } from "./glyph-list.ts";

/** A stretch of letter-spaced text. */
export interface Tracking {
  /** The usual gap between its letters, in ems. */
  gap: number;
  /** The index after its last glyph. */
  end: number;
}

const MIN_GAP = 0.04;
/** Wider gaps part the columns of a table, unless the text spells its own spaces. */
const MAX_GAP = 0.42;
const MAX_GAP_WITH_SPACES = 1.2;
/** Kerning closes no wider gap, so the pair before it is a word of its own. */
const MAX_GAP_AFTER_PAIR = 0.2;
const MAX_WORD_GAP = 2;
const KERNING = 0.1;
const MIN_LETTERS = 4;
const LETTER = /^\p{L}/u;

/** Measures the stretch from `first` on in which no two glyphs touch. Its gap is 0 unless it is letter-spaced text. */
export function measureTracking(list: GlyphList, first: number, followsPair: boolean): Tracking {
  const { glyphs, pens, baselines } = list;
  let end = first + 1;
  while (end < list.count && pens[end].font === pens[first].font && baselines[end] === baselines[first]) {
    const gap = list.gapBefore(end);
    if (gap > MAX_WORD_GAP || (gap < MIN_GAP && glyphs[end].kind !== SPACE && glyphs[end - 1].kind !== SPACE)) break;
    end++;
  }
  const gap = end - first < MIN_LETTERS ? 0 : letterGap(list, first, end);
  return followsPair && gap > MAX_GAP_AFTER_PAIR ? { gap: 0, end: first } : { gap, end };
}

function letterGap(list: GlyphList, first: number, end: number): number {
  const gaps: number[] = [];
  let hasSpaces = false;
  for (let index = first + 1; index < end; index++) {
    if (list.glyphs[index].kind === SPACE) hasSpaces = true;
    else if (list.glyphs[index - 1].kind !== SPACE) gaps.push(list.gapBefore(index));
  }
  const gap = gaps.sort((a, b) => a - b)[(gaps.length - 1) >> 1];
  return gap <= (hasSpaces ? MAX_GAP_WITH_SPACES : MAX_GAP) && spellsWord(list, first, end, gap) ? gap : 0;
}

function spellsWord(list: GlyphList, first: number, end: number, gap: number): boolean {
  let pairs = 0;
  for (let index = first + 1; index < end && pairs < MIN_LETTERS - 1; index++) {
    const areLetters = LETTER.test(list.glyphs[index - 1].text) && LETTER.test(list.glyphs[index].text);
    if (areLetters && Math.abs(list.gapBefore(index) - gap) <= KERNING) pairs++;
  }
  return pairs === MIN_LETTERS - 1;
}
