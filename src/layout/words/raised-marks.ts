import type { Word } from "../../model/page-content.ts";
import type { Script } from "../../model/tree.ts";
import { createWord } from "./create-word.ts";
import { appendWord } from "./join-fragments.ts";
import { RowIndex } from "./row-index.ts";
import { glyphsOf, inlinesOf, scriptOf, setInlines } from "./word-inlines.ts";

// In ems of the larger type.
const SIZES = { min: 0.35, max: 0.9 };
const MAX_SCANNED_SIZE = 0.7;
const MAX_RISE = 0.62;
const MAX_DROP = 0.35;
const TOUCHING = 0.14;
const MAX_OVERLAP = 0.2;
const MAX_SPACE = 0.45;
const MAX_CHARS = 24;
const ROWS = 1024;
const MARK_TEXT = /^(?:[-−+(]?\d[\d,.–*†‡-]*[a-z)]?|\([a-z]\)|[a-z]\)?|st|nd|rd|th|[*†‡§]+)[,;]?$/;

/** For each whole point of height, the size of the largest word whose baseline is there. */
const rowSizes = new Float64Array(ROWS);

/** Joins exponents, indices and note marks to their words, whenever they were drawn. */
export function attachRaisedMarks(words: Word[], hasMath: boolean): Word[] {
  rowSizes.fill(0);
  let largest = 0;
  for (const { baseline, fontSize } of words) {
    const row = Math.round(baseline) & (ROWS - 1);
    if (fontSize > rowSizes[row]) rowSizes[row] = fontSize;
    if (fontSize > largest) largest = fontSize;
  }
  let index: RowIndex<Word> | undefined;
  const joinedTo = new Map<Word, Word>();
  let plain: Word | undefined;
  for (let rank = 0; rank < words.length; rank++) {
    const mark = words[rank];
    if (mark.fontSize > SIZES.max * largest) continue;
    // What holds for one word of a line holds for the rest.
    if (mark.baseline === plain?.baseline && mark.fontSize === plain.fontSize) continue;
    if (!isNearLargerType(mark)) plain = mark;
    if (mark === plain || !readsAsMark(mark) || joinedTo.has(mark)) continue;
    let hosts = hostsAmong(words.slice(Math.max(0, rank - 1), rank + 2), mark);
    // Among formulas, a small figure drawn out of turn is part of a fraction or a limit.
    if (!hasMath && !hostBefore(mark, hosts)) {
      index ??= new RowIndex(words);
      hosts = hostsAmong(index.near(mark, mark.fontSize) ?? [], mark);
    }
    if (hosts.length > 0) attach(mark, hosts, joinedTo);
  }
  return joinedTo.size > 0 ? words.filter((word) => !joinedTo.has(word)) : words;
}

function isNearLargerType({ baseline, fontSize }: Word): boolean {
  const row = Math.round(baseline);
  const reach = Math.min(Math.ceil(fontSize), ROWS);
  for (let offset = -(reach >> 1); offset <= reach; offset++) {
    if (offset !== 0 && rowSizes[(row + offset) & (ROWS - 1)] * SIZES.max >= fontSize) return true;
  }
  return false;
}

function readsAsMark({ text, rotation }: Word): boolean {
  return rotation === 0 && text.length <= MAX_CHARS && MARK_TEXT.test(text);
}

function hostsAmong(words: Word[], mark: Word): Word[] {
  return words.filter((word) => shiftFrom(word, mark) !== undefined);
}

function hostBefore(mark: Word, hosts: Word[]): Word | undefined {
  return hosts.findLast((word) => follows(mark, word));
}

function follows(mark: Word, host: Word): boolean {
  const gap = (mark.x0 - host.x1) / host.fontSize;
  return gap >= -MAX_OVERLAP && gap <= MAX_SPACE;
}

function shiftFrom(host: Word, mark: Word): Script | undefined {
  const size = mark.fontSize / host.fontSize;
  const rise = (host.baseline - mark.baseline) / host.fontSize;
  const fits = host.rotation === 0 && size >= SIZES.min && size <= SIZES.max && rise <= MAX_RISE && -rise <= MAX_DROP;
  // The words of a scan's text layer differ in size and height by chance.
  if (mark.paint?.isInvisible && (size > MAX_SCANNED_SIZE || rise < 0)) return undefined;
  return fits && !host.paint?.slant ? scriptOf(mark.fontSize, host.fontSize, host.baseline - mark.baseline) : undefined;
}

/** One that starts a line, as a footnote's number does, is left alone. */
function attach(mark: Word, hosts: Word[], joinedTo: Map<Word, Word>): void {
  const gapAfter = (host: Word): number => (mark.x0 - host.x1) / host.fontSize;
  const host = hostBefore(mark, hosts);
  const script = host && shiftFrom(host, mark);
  if (!host || (script === "SUB" && gapAfter(host) > TOUCHING)) return;
  const next = hosts.find((word) => word.x0 > mark.x0 && Math.abs(word.x0 - mark.x1) <= TOUCHING * word.fontSize);
  mark.glyphs = glyphsOf(mark);
  setInlines(
    mark,
    inlinesOf(mark).map((inline) => ({ ...inline, script })),
  );
  const staysApart = gapAfter(host) > TOUCHING && (next !== undefined || !/\d$/.test(host.text));
  const head = staysApart ? mark : (joinedTo.get(host) ?? host);
  if (!staysApart) join(head, mark, joinedTo);
  if (next && !joinedTo.has(next) && (staysApart || !/^[\p{L}\p{N}]/u.test(next.text))) join(head, next, joinedTo);
}

function join(word: Word, rest: Word, joinedTo: Map<Word, Word>): void {
  const parts = word.parts ?? [createWord(word.text, word, word.baseline, word)];
  const { length } = word.text;
  appendWord(word, rest);
  if (rest.fontSize > word.fontSize) Object.assign(word, { fontSize: rest.fontSize, baseline: rest.baseline });
  word.parts = [...parts, createWord(word.text.slice(length), rest, rest.baseline, rest)];
  joinedTo.set(rest, word);
}
