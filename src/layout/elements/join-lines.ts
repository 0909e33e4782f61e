import type { Word } from "../../model/page-content.ts";
import { type Line, lineText } from "../order/line.ts";
import { isDropCap } from "../order/phrases.ts";
import { UNSPACED } from "../scripts.ts";

const SOFT_HYPHEN = "\u00ad";
const BROKEN_WORD = /\S[-‐\u00ad—–/]$/;
const OUTER_PUNCTUATION = /^[^\p{L}\p{N}]+|[^\p{L}\p{N}]{1,6}$/gu;
/** English words that nearly always take a hyphen in a compound. */
const COMPOUND_STARTS = new Set(
  "all cross half high ill long low non open real self short so state third three two well".split(" "),
);
const COMPOUND_ENDS = new Set(
  "based called defined dependent dimensional driven free friendly known level related scale specific term".split(" "),
);
/** What follows a hyphen that stands for a shared word, as in "pre- and post-war". */
const CONJUNCTIONS = new Set(["and", "or", "und", "oder"]);
const MIN_WHOLE_WORD = 4;

/** Tells whether a word, in lower case, is used nearby. */
export type Vocabulary = (word: string) => boolean;

/** Reads the words only when first asked, since most pages split none. */
export function vocabularyOf(words: Word[]): Vocabulary {
  let known: Set<string> | undefined;
  return (word) => {
    known ??= new Set(words.filter((_, i) => !words[i - 1]?.text.endsWith("-")).map(({ text }) => bare(text)));
    return known.has(word);
  };
}

function bare(word: string): string {
  const isPlain =
    word.charCodeAt(0) >= 0x41 && word.charCodeAt(0) < 0x7b && isLowerAscii(word.charCodeAt(word.length - 1));
  return (isPlain ? word : word.replace(OUTER_PUNCTUATION, "")).toLowerCase();
}

function isLowerAscii(code: number): boolean {
  return code >= 0x61 && code <= 0x7a;
}

/** A paragraph's lines as one, with the words that were split at their ends mended. */
export function joinLines(lines: Pick<Line, "words">[], isKnown: Vocabulary): string {
  let text = "";
  let pending = lineText(lines[0]);
  const [first, second] = lines[0].words;
  if (second && isDropCap(first, second)) pending = pending.replace(" ", "");
  for (let i = 1; i < lines.length; i++) {
    const { words } = lines[i - 1];
    text += closeLine(pending, words[words.length - 1].text, lines[i].words[0].text, isKnown);
    pending = lineText(lines[i]);
  }
  return text + pending;
}

/** Gives a line the ending that leads on to the next: a space, nothing, or nothing in place of its hyphen. */
export function closeLine(line: string, lastWord: string, nextWord: string, isKnown: Vocabulary): string {
  const end = lastWord[lastWord.length - 1];
  if (end === SOFT_HYPHEN) return line.slice(0, -1);
  if (!BROKEN_WORD.test(lastWord)) return UNSPACED.test(end) || UNSPACED.test(nextWord[0]) ? line : `${line} `;
  if (end !== "-" && end !== "‐") return line;
  if (CONJUNCTIONS.has(nextWord) && !isKnown(bare(lastWord) + nextWord)) return `${line} `;
  return isSplitWord(lastWord.slice(0, -1), nextWord, isKnown) ? line.slice(0, -1) : line;
}

function isSplitWord(before: string, after: string, isKnown: Vocabulary): boolean {
  const [head, tail] = [bare(before), bare(after)];
  if (isKnown(head + tail)) return true;
  if (isKnown(`${head}-${tail}`) || !/\p{L}{2}$/u.test(before)) return false;
  if (/\p{Lu}$/u.test(before)) return /^\p{Lu}{2}/u.test(after) && !isKnown(head);
  if (!/^\p{Ll}/u.test(after) || before.includes("/")) return false;
  const [start, end] = [head.slice(head.lastIndexOf("-") + 1), tail.split("-", 1)[0]];
  if (COMPOUND_STARTS.has(start) && end.length > MIN_WHOLE_WORD) return false;
  if (COMPOUND_ENDS.has(end) && start.length >= MIN_WHOLE_WORD) return false;
  if (head !== start || tail !== end)
    return !isLinkWord(start) && !isLinkWord(end) && !(isKnown(start) && isKnown(end));
  return !(Math.min(start.length, end.length) >= MIN_WHOLE_WORD && isKnown(start) && isKnown(end));
}

/** The middle of a phrase such as "state-of-the-art". */
function isLinkWord(word: string): boolean {
  return /^(?:of|the|to|and|by|in|on|a)$/.test(word);
}
