import { alterWord, type FramedWord, isRightToLeft } from "./frame.ts";

const ARABIC = /\p{Script=Arabic}/u;
const FIGURES = /^([([]?)([%٪‰]?\p{Nd}(?:[\p{Nd}.,:/٫٬%٪–-]*[\p{Nd}%٪‰])?)([)\].,:;!?،]*)$/u;
const PIECE = /\p{Nd}+(?:[.,:/٫٬]\p{Nd}+)*|./gu;
const NUMBER = /^[\d.,]+$/;
/** Punctuation that is drawn to the left of a number or a Latin word because it follows it. */
const TRAILING_PUNCTUATION = /^([.,:;!?،])([%٪]?[\p{L}\p{N}].*)$/u;

/**
 * Puts a line's words, given in the frame's direction, into the order in which they are read.
 * The letters inside each word are already in that order.
 */
export function toLogicalOrder(words: FramedWord[], isMirrored: boolean): FramedWord[] {
  const readsRightToLeft = isAgainstPage(words, isMirrored) !== isMirrored;
  const ordered = readsRightToLeft === isMirrored ? [...words] : words.toReversed();
  const [isWith, isAgainst] = readsRightToLeft ? [isRightToLeft, isLeftToRight] : [isLeftToRight, isRightToLeft];

  for (let start = 0; start < ordered.length; start++) {
    if (!isAgainst(ordered[start])) continue;
    let last = start;
    for (let i = start + 1; i < ordered.length && !isWith(ordered[i]); i++) if (isAgainst(ordered[i])) last = i;
    // A number to the right of Latin words is taken as theirs, as in "Windows 10", unless it numbers the line.
    const first = readsRightToLeft && start > 1 && NUMBER.test(ordered[start - 1].text) ? start - 1 : start;
    for (let a = first, b = last; a < b; a++, b--) [ordered[a], ordered[b]] = [ordered[b], ordered[a]];
    start = last;
  }
  if (!readsRightToLeft) return ordered;
  let followsArabic = false;
  return ordered.map((word) => {
    if (/\p{L}/u.test(word.text)) followsArabic = ARABIC.test(word.text);
    else if (followsArabic || ARABIC.test(word.text)) return orderFigures(movePunctuation(word));
    return movePunctuation(word);
  });
}

/**
 * After Arabic, a dash or a percent sign does not hold to its number, so "10-12" and "15%" are shown as "12-10" and
 * "%15". Where the figures already read well from the left, their writer has forced that.
 */
function orderFigures(word: FramedWord): FramedWord {
  const [, open, body, close] = FIGURES.exec(word.text) ?? [];
  if (!body || /[%٪‰]$|^[0+]\d\d|^\d{4}-\d\d-/.test(body)) return word;
  const pieces = body.match(PIECE) as string[];
  const numbers = pieces.filter((piece) => /\p{Nd}/u.test(piece));
  const isAscending = numbers.length === 2 && numbers[0].localeCompare(numbers[1], "en", { numeric: true }) < 0;
  return pieces.length === 1 || isAscending ? word : alterWord(word, word, open + pieces.reverse().join("") + close);
}

/** A line is in the other direction when it starts, ends and mostly runs that way. */
function isAgainstPage(words: FramedWord[], isMirrored: boolean): boolean {
  const against = words.filter((word) => /\p{L}/u.test(word.text)).map((word) => isRightToLeft(word) !== isMirrored);
  return (
    against.length > 0 &&
    against[0] &&
    against[against.length - 1] &&
    2 * against.filter(Boolean).length > against.length
  );
}

function isLeftToRight(word: FramedWord): boolean {
  return /\p{L}/u.test(word.text) && !isRightToLeft(word);
}

function movePunctuation(word: FramedWord): FramedWord {
  const match = isRightToLeft(word) ? null : TRAILING_PUNCTUATION.exec(word.text);
  return match ? alterWord(word, word, match[2] + match[1]) : word;
}
