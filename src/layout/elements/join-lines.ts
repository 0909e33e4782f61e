import { UNSPACED } from "../../model/scripts.ts";
import { type Line, lineText } from "../order/line.ts";
import { isDropCap } from "../order/phrases.ts";
import { hyphenBetween, type Vocabulary } from "./hyphens.ts";

const SOFT_HYPHEN = "\u00ad";
const HYPHENS = "-‐";
/** A line may break after these with no space. */
const JOINERS = "—–/";

/** A paragraph's lines as one, with the words that were split at their ends mended. */
export function joinLines(lines: Pick<Line, "words">[], vocabulary: Vocabulary): string {
  let text = "";
  let pending = lineText(lines[0]);
  const [first, second] = lines[0].words;
  if (second && isDropCap(first, second)) pending = first.text + pending.slice(first.text.length).trimStart();
  for (let i = 1; i < lines.length; i++) {
    const { words } = lines[i - 1];
    text += closeLine(pending, words[words.length - 1].text, lines[i].words[0].text, vocabulary);
    pending = lineText(lines[i]);
  }
  return text + pending;
}

/** Gives a line the ending that leads on to the next: a space, nothing, or nothing in place of its hyphen. */
export function closeLine(line: string, lastWord: string, nextWord: string, vocabulary: Vocabulary): string {
  const end = lastWord[lastWord.length - 1];
  if (end === SOFT_HYPHEN) return line.slice(0, -1);
  if (lastWord.length > 1 && HYPHENS.includes(end))
    return line.slice(0, -1) + hyphenBetween(lastWord.slice(0, -1), nextWord, vocabulary);
  const isJoined = (lastWord.length > 1 && JOINERS.includes(end)) || UNSPACED.test(end) || UNSPACED.test(nextWord[0]);
  return isJoined ? line : `${line} `;
}
