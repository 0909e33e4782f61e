import { textLength } from "../../layout/lists.ts";
import type { FontStyle, Word } from "../../model/page-content.ts";
import { countUnreadable, MIN_WORD_LENGTH, wordOdds } from "./judge-word.ts";

/** A font is sound once its words reach these odds, or this many have said nothing against it. Most take three. */
const SOUND_ODDS = 7;
const MAX_SAMPLE_WORDS = 16;

/** Fewer are a formula's signs, icons or lost ligatures. */
const MIN_UNREADABLE_SIGNS = 8;
const MIN_UNREADABLE_SHARE = 0.3;
/** Formulas are mostly tokens of a sign or two, and prose in any cipher is not. */
const MIN_SUSPECT_SHARE = 0.5;
const MIN_MEAN_LENGTH = 4.5;
const MIN_SIGNS = 14;
/** In all and for each sign. A font that has no map needs less evidence than one whose map may be wrong. */
const MAX_ODDS = {
  unmapped: { total: -2, each: -0.05 },
  mapped: { total: -8, each: -0.05 },
  // Code is full of words without vowels.
  monospace: { total: -40, each: -0.5 },
};
/** Prose uses most of its alphabet. A sequence of bases, a pattern or a filler does not. */
const MIN_ALPHABET = 16;
const SIGNS_FOR_EACH_LETTER = 4;

interface Sample {
  odds: number;
  count: number;
  isSuspect: boolean;
}

/** For each font that has no usable Unicode map, or whose words belong to no language, its words. */
export function findGarbledText(words: Word[]): Word[][] {
  const samples = new Map<FontStyle, Sample>();
  let font: FontStyle | undefined;
  let sample: Sample = { odds: 0, count: 0, isSuspect: false };
  for (const word of words) {
    if (word.font !== font) {
      font = word.font;
      sample = samples.get(font) ?? { odds: 0, count: 0, isSuspect: false };
      samples.set(font, sample);
    }
    if (word.isUnmapped) sample.isSuspect = true;
    if (sample.odds >= SOUND_ODDS || sample.count >= MAX_SAMPLE_WORDS || word.text.length < MIN_WORD_LENGTH) continue;
    sample.odds += wordOdds(word.text);
    sample.count++;
  }
  const suspects = [...samples].filter(([, { odds, isSuspect }]) => isSuspect || odds < MAX_ODDS.unmapped.total);
  return suspects.map(([suspect]) => words.filter((word) => word.font === suspect)).filter(isGarbled);
}

function isGarbled(words: Word[]): boolean {
  const long = words.filter(({ text }) => text.length >= MIN_WORD_LENGTH);
  if (long.length < MIN_SUSPECT_SHARE * words.length) return false;
  const unreadable = sum(long.map(countUnreadable));
  const signs = textLength(words);
  if (unreadable >= Math.max(MIN_UNREADABLE_SIGNS, MIN_UNREADABLE_SHARE * signs)) return true;

  // A word that is repeated is no more evidence.
  const texts = [...new Set(words.map(({ text }) => text))];
  const odds = texts.map(wordOdds);
  const letters = texts.filter((_, index) => odds[index] !== 0).join("");
  const odd = texts.filter((_, index) => odds[index] < 0);
  const isUnmapped = words.filter((word) => word.isUnmapped).length * 2 >= words.length;
  const most = MAX_ODDS[isUnmapped ? "unmapped" : words[0].font.monospace ? "monospace" : "mapped"];
  return (
    letters.length >= MIN_SIGNS &&
    sum(odds) <= Math.min(most.total, most.each * letters.length) &&
    odd.length >= Math.max(2, MIN_SUSPECT_SHARE * texts.length) &&
    odd.join("").length >= MIN_MEAN_LENGTH * odd.length &&
    new Set(letters.toLowerCase()).size >= Math.min(MIN_ALPHABET, letters.length / SIGNS_FOR_EACH_LETTER)
  );
}

function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
