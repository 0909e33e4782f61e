import { union } from "../../model/geometry.ts";
import type { Word } from "../../model/page-content.ts";
import { RIGHT_TO_LEFT_LETTER } from "./glyph.ts";
import { glyphsOf, inlinesOf, setInlines } from "./word-inlines.ts";

/** In ems. */
const TOUCHING = 0.06;
const SAME_BASELINE_POINTS = 0.1;
const ROWS = 1024;

/** For each whole point of height, how far right its words reach. */
const reaches = new Float64Array(ROWS);

/** Joins the parts of upright words that a file draws at different times, as some do for each font or each layer. */
export function joinFragments(words: Word[]): Word[] {
  const rows = rowsDrawnOutOfOrder(words);
  if (rows.size === 0) return words;
  const candidates: number[] = [];
  for (let index = 0; index < words.length; index++) {
    const word = words[index];
    if (word.rotation === 0 && rows.has(rowOf(word)) && !RIGHT_TO_LEFT_LETTER.test(word.text)) candidates.push(index);
  }
  candidates.sort((a, b) => Math.round(words[a].baseline) - Math.round(words[b].baseline) || words[a].x0 - words[b].x0);
  const absorbed = new Set<number>();
  let head = candidates[0];
  for (let rank = 1; rank < candidates.length; rank++) {
    const index = candidates[rank];
    // Words drawn one after the other were parted for a reason, such as a space.
    if (index === candidates[rank - 1] + 1 || !touches(words[head], words[index])) {
      head = index;
      continue;
    }
    appendWord(words[head], words[index]);
    absorbed.add(index);
  }
  return absorbed.size === 0 ? words : words.filter((_, index) => !absorbed.has(index));
}

export function appendWord(word: Word, rest: Word): void {
  if (word.glyphs || rest.glyphs || word.fontSize !== rest.fontSize)
    word.glyphs = [...glyphsOf(word), ...glyphsOf(rest)];
  if (word.inlines || rest.inlines || word.font !== rest.font)
    setInlines(word, [...inlinesOf(word), ...inlinesOf(rest)]);
  else word.text += rest.text;
  word.isUnmapped ||= rest.isUnmapped;
  Object.assign(word, union(word, rest));
}

function rowOf(word: Word): number {
  return Math.round(word.baseline) & (ROWS - 1);
}

function rowsDrawnOutOfOrder(words: Word[]): Set<number> {
  const rows = new Set<number>();
  reaches.fill(-Infinity);
  for (const word of words) {
    if (word.rotation !== 0) continue;
    const row = rowOf(word);
    if (word.x0 < reaches[row] + TOUCHING * word.fontSize) rows.add(row);
    if (word.x1 > reaches[row]) reaches[row] = word.x1;
  }
  return rows;
}

function touches(left: Word, right: Word): boolean {
  const slack = TOUCHING * left.fontSize;
  return (
    Math.abs(right.x0 - left.x1) < slack &&
    Math.abs(right.baseline - left.baseline) < SAME_BASELINE_POINTS &&
    Math.abs(right.fontSize - left.fontSize) < slack
  );
}
