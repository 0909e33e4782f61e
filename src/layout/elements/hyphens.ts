import type { Word } from "../../model/page-content.ts";
import { isAsciiLetter } from "../../model/scripts.ts";

const OUTER_PUNCTUATION = /^[^\p{L}\p{N}]+|[^\p{L}\p{N}]{1,6}$/gu;
/** English words that nearly always take a hyphen in a compound. */
const COMPOUND_START = /^(?:all|cross|half|ill|non|self|third|three|two|well)$/;
const COMPOUND_END =
  /^(?:based|called|critical|defined|dimensional|driven|effective|free|friendly|known|level|making|oriented|purpose|quality|related|scale|speaking|specific|term|tuned|tuning)$/;
/** The middle of a phrase such as "state-of-the-art". */
const LINK_WORD = /^(?:of|the|to|and|by|in|on|a|for)$/;
/** What follows a hyphen that stands for a shared word, as in "pre- and post-war". */
const CONJUNCTION = /^(?:and|or|und|oder)$/;
const MIN_WHOLE_WORD = 4;
/** A page that splits words at all does so more often than this. */
const MAX_CHANCE_HYPHENS = 2;
const MIN_TELLING_WORDS = 200;
const TYPEWRITTEN_SHARE = 0.6;

/** What the words nearby show of how a hyphen at a line's end is meant. */
export interface Vocabulary {
  /** Whether a word, in lower case, is used whole. */
  has(word: string): boolean;
  seldomSplitsWords(): boolean;
  /** Whether a typewriter face is the usual one, and so does not mark code. */
  isTypewritten(): boolean;
}

/** Reads the words only when first asked, since most pages split none. */
export function vocabularyOf(words: Word[]): Vocabulary {
  let whole: Set<string> | undefined;
  let hyphens: number | undefined;
  let typed: number | undefined;
  return {
    has(word) {
      whole ??= wholeWords(words);
      return whole.has(word);
    },
    seldomSplitsWords() {
      hyphens ??= words.filter(isBroken).length;
      return words.length >= MIN_TELLING_WORDS && hyphens <= MAX_CHANCE_HYPHENS;
    },
    isTypewritten() {
      typed ??= words.filter((word) => word.font.monospace).length;
      return typed > TYPEWRITTEN_SHARE * words.length;
    },
  };
}

function wholeWords(words: Word[]): Set<string> {
  const whole = new Set<string>();
  for (let i = 0; i < words.length; i++) {
    if (isBroken(words[i])) i++;
    else whole.add(bare(words[i].text));
  }
  return whole;
}

function isBroken({ text }: Word): boolean {
  return text.length > 1 && text[text.length - 1] === "-";
}

function bare(word: string): string {
  const isPlain = isAsciiLetter(word.charCodeAt(0)) && isAsciiLetter(word.charCodeAt(word.length - 1));
  return (isPlain ? word : word.replace(OUTER_PUNCTUATION, "")).toLowerCase();
}

/** What stands between the text before a hyphen at a line's end and the next line's first word. */
export function hyphenBetween(before: string, after: string, vocabulary: Vocabulary): "" | "-" | "- " {
  const head = bare(before);
  const tail = bare(after);
  if (/\p{L}$/u.test(before) && vocabulary.has(head + tail)) return "";
  if (CONJUNCTION.test(after)) return "- ";
  if (vocabulary.has(`${head}-${tail}`) || !/\p{L}{2}$/u.test(before) || before.includes("/")) return "-";
  if (/\p{Lu}$/u.test(before)) return /^\p{Lu}{2}/u.test(after) && !vocabulary.has(head) ? "" : "-";
  return /^\p{Ll}/u.test(after) && !isCompound(head, tail, vocabulary) ? "" : "-";
}

function isCompound(head: string, tail: string, vocabulary: Vocabulary): boolean {
  const start = head.slice(head.lastIndexOf("-") + 1);
  const [end] = tail.split("-", 1);
  if (COMPOUND_START.test(start) && end.length >= MIN_WHOLE_WORD) return true;
  if (COMPOUND_END.test(end) && start.length >= MIN_WHOLE_WORD) return true;
  if ((head !== start && LINK_WORD.test(start)) || (tail !== end && LINK_WORD.test(end))) return true;
  const wholeParts = [start, end].filter((part) => part.length >= MIN_WHOLE_WORD && vocabulary.has(part)).length;
  return wholeParts === 2 || (wholeParts === 1 && end.length > MIN_WHOLE_WORD && vocabulary.seldomSplitsWords());
}
