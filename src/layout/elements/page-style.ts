import type { FontStyle, Word } from "../../model/page-content.ts";
import type { Passage } from "../order/arrange-page.ts";
import { isBold, type Line } from "../order/line.ts";

/** How a piece of text is set. */
export interface TextStyle {
  size: number;
  isBold: boolean;
  font: FontStyle;
  color: number;
}

/** The style of most of a page's text, and how many characters have its size. */
export interface BodyStyle extends TextStyle {
  chars: number;
}

/** Lines of fewer words are more often labels or headings than body text. */
const MIN_BODY_WORDS = 5;
const LABEL_WEIGHT = 0.3;

export function styleOf(line: Line): TextStyle {
  const { font, color } = longestWord(line);
  return { size: line.size, isBold: isBold(line), font, color };
}

function longestWord({ words }: Line): Word {
  return words.reduce((longest, word) => (word.text.length > longest.text.length ? word : longest));
}

export function bodyStyleOf(passages: Passage[]): BodyStyle | undefined {
  const lines = passages.flatMap((passage) => passage.lines);
  const sized = commonest(lines, (line) => Math.round(line.size * 2));
  if (sized.length === 0) return undefined;
  const usual = commonest(sized, (line) => line.words[line.words.length >> 1].font);
  const [line] = commonest(usual, (each) => each.words[each.words.length >> 1].color);
  const { font, color } = line.words[line.words.length >> 1];
  return { size: line.size, isBold: font.bold, font, color, chars: sized.reduce((sum, { chars }) => sum + chars, 0) };
}

/** The lines that share the key with most text. */
function commonest<Key>(lines: Line[], keyOf: (line: Line) => Key): Line[] {
  const weights = new Map<Key, number>();
  let best: Key | undefined;
  let most = 0;
  for (const line of lines) {
    const key = keyOf(line);
    const weight = (weights.get(key) ?? 0) + line.chars * (line.words.length >= MIN_BODY_WORDS ? 1 : LABEL_WEIGHT);
    weights.set(key, weight);
    if (weight > most) [best, most] = [key, weight];
  }
  return lines.filter((line) => keyOf(line) === best);
}
