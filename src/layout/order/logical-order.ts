import { type FramedWord, isRightToLeft } from "./frame.ts";

/**
 * Puts a line's words, given in the frame's direction, into the order in which they are read.
 * The letters inside each word are already in that order.
 */
export function toLogicalOrder(words: FramedWord[], isMirrored: boolean): FramedWord[] {
  const rightToLeft = words.filter(isRightToLeft).length;
  const leftToRight = words.filter(isLeftToRight).length;
  const readsRightToLeft = isMirrored ? rightToLeft > 0 || leftToRight === 0 : rightToLeft > 2 * leftToRight;
  const ordered = readsRightToLeft === isMirrored ? [...words] : words.toReversed();
  const [isWith, isAgainst] = readsRightToLeft ? [isRightToLeft, isLeftToRight] : [isLeftToRight, isRightToLeft];

  for (let start = 0; start < ordered.length; start++) {
    if (!isAgainst(ordered[start])) continue;
    let last = start;
    for (let i = start + 1; i < ordered.length && !isWith(ordered[i]); i++) if (isAgainst(ordered[i])) last = i;
    for (let [a, b] = [start, last]; a < b; a++, b--) [ordered[a], ordered[b]] = [ordered[b], ordered[a]];
    start = last;
  }
  return ordered;
}

function isLeftToRight(word: FramedWord): boolean {
  return /\p{L}/u.test(word.text) && !isRightToLeft(word);
}
