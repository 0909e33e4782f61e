import type { Rect } from "../../model/geometry.ts";
import type { Word } from "../../model/page-content.ts";
import { createWord } from "./create-word.ts";
import { RowIndex } from "./row-index.ts";

const BLANK = /_{3,}|\.{5,}|…{2,}/g;
const FILLERS = [0x5f, 0x2e, 0x2026];
// In ems.
/** Of a value's baseline above its blank's. */
const RISES = { min: -0.35, max: 0.7 };
const MAX_LABEL_GAP = 1;
const RULE_DEPTHS = { min: -0.05, max: 0.4 };
const MIN_RULE_POINTS = 15;
const SAME_BASELINE = 0.01;

/**
 * Moves the values that were typed on a form to where their blanks come in the order drawn, in place of the
 * underscores or dots. A blank may also be a rule that follows a word.
 */
export function fillBlanks(words: Word[], rules: Rect[]): Word[] {
  const blanks = words.filter(hasBlank);
  const lateWords = rules.length > 0 ? findLateWords(words) : [];
  if (blanks.length + lateWords.length === 0) return words;
  const index = new RowIndex(words);
  const moved = new Set<Word>();
  const replacements = new Map<Word, Word[]>();

  function takeValues(blank: Rect, line: Word, isValue: (word: Word) => boolean): Word[] {
    const values = (index.near(blank, line.fontSize / 2) ?? []).filter(
      (word) => liesOn(word, blank, line) && !moved.has(word) && !replacements.has(word) && isValue(word),
    );
    for (const value of values) moved.add(value);
    return values.sort((a, b) => a.x0 - b.x0).map((value) => Object.assign(value, { baseline: line.baseline }));
  }

  for (const word of blanks) {
    const parts = splitAtBlanks(word, (blank) => takeValues(blank, word, (value) => !hasBlank(value)));
    if (parts) replacements.set(word, parts);
  }
  let ruleIndex: RowIndex<Rect> | undefined;
  const late = new Set(lateWords);
  for (const rule of late.size > 0 ? rules : []) {
    if (rule.x1 - rule.x0 < MIN_RULE_POINTS) continue;
    const label = index
      .near({ x0: rule.x0, top: rule.top, x1: rule.x0, bottom: rule.top }, MIN_RULE_POINTS)
      ?.find((word) => leadsTo(word, rule));
    if (!label || moved.has(label) || late.has(label)) continue;
    ruleIndex ??= new RowIndex(rules);
    const middle = (label.x0 + label.x1) / 2;
    // A rule that comes on from under the word is a table's, or an underline.
    if (ruleIndex.near({ x0: middle, top: rule.top, x1: middle, bottom: rule.top }, 1)?.length !== 0) continue;
    const values = takeValues(rule, label, (word) => late.has(word));
    if (values.length > 0) replacements.set(label, [...(replacements.get(label) ?? [label]), ...values]);
  }
  return moved.size > 0 ? words.flatMap((word) => (moved.has(word) ? [] : (replacements.get(word) ?? word))) : words;
}

function hasBlank({ text, rotation }: Word): boolean {
  const { length } = text;
  if (length < 3 || rotation !== 0) return false;
  const mayHave = FILLERS.includes(text.charCodeAt(length - 3)) || FILLERS.includes(text.charCodeAt(length >> 1));
  return mayHave && text.search(BLANK) >= 0;
}

/** Those drawn above earlier ones: a form is printed first, and filled in afterwards. */
function findLateWords(words: Word[]): Word[] {
  let lowest = -Infinity;
  const late: Word[] = [];
  for (const word of words) {
    if (word.baseline > lowest) lowest = word.baseline;
    else if (word.baseline < lowest - SAME_BASELINE) late.push(word);
  }
  return late;
}

function liesOn(word: Word, blank: Rect, line: Word): boolean {
  const rise = (line.baseline - word.baseline) / line.fontSize;
  const overlap = Math.min(word.x1, blank.x1) - Math.max(word.x0, blank.x0);
  const isOnLine = rise >= RISES.min && rise <= RISES.max && word.rotation === 0 && !word.paint?.slant;
  return word !== line && isOnLine && 2 * overlap > Math.min(word.x1 - word.x0, blank.x1 - blank.x0);
}

function leadsTo(word: Word, rule: Rect): boolean {
  const gap = (rule.x0 - word.x1) / word.fontSize;
  const depth = (rule.top - word.baseline) / word.fontSize;
  return (
    word.rotation === 0 &&
    gap > -SAME_BASELINE &&
    gap <= MAX_LABEL_GAP &&
    depth >= RULE_DEPTHS.min &&
    depth <= RULE_DEPTHS.max
  );
}

/** The word's own text with the values between, or undefined when its blanks are empty. Widths are shared out evenly. */
function splitAtBlanks(word: Word, valuesOn: (blank: Rect) => Word[]): Word[] | undefined {
  const { text, x0, top, x1, bottom } = word;
  const boxOf = (from: number, to: number): Rect => ({
    x0: x0 + ((x1 - x0) * from) / text.length,
    top,
    x1: x0 + ((x1 - x0) * to) / text.length,
    bottom,
  });
  const piece = (from: number, to: number): Word[] =>
    from < to ? [createWord(text.slice(from, to), boxOf(from, to), word.baseline, word)] : [];
  const parts: Word[] = [];
  let done = 0;
  for (const { 0: blank, index } of text.matchAll(BLANK)) {
    const values = valuesOn(boxOf(index, index + blank.length));
    if (values.length === 0) continue;
    parts.push(...piece(done, index), ...values);
    done = index + blank.length;
  }
  return parts.length > 0 ? [...parts, ...piece(done, text.length)] : undefined;
}
