import type { Rect } from "../../model/geometry.ts";
import type { FramedWord } from "./frame.ts";

const ASCENT = 0.75;
const DESCENT = 0.2;

/** Words on one baseline in one column. Its height is that of its main type, whatever is raised or lowered in it. */
export interface Line extends Rect {
  words: FramedWord[];
  baseline: number;
  /** The font size of most of its characters. */
  size: number;
  chars: number;
  boldChars: number;
  /** Where its first and last words come in the order drawn. */
  firstDrawn: number;
  lastDrawn: number;
}

export function makeLine(words: FramedWord[], firstDrawn: number, lastDrawn: number): Line {
  let [x0, x1, chars, boldChars, lead] = [Infinity, -Infinity, 0, 0, 0];
  let main = words[0];
  let isSorted = true;
  for (const word of words) {
    const length = word.text.length;
    if (word.x1 <= x1 && word.x0 < x0) isSorted = false;
    if (word.x0 < x0) x0 = word.x0;
    if (word.x1 > x1) x1 = word.x1;
    chars += length;
    if (word.font.bold) boldChars += length;
    // A majority vote in one pass.
    lead += word.fontSize === main.fontSize ? length : -length;
    if (lead < 0 || (lead === 0 && word.fontSize > main.fontSize)) {
      main = word;
      lead = -lead;
    }
  }
  if (!isSorted) words.sort((a, b) => a.x0 - b.x0);
  const { baseline } = main;
  const size = Math.max(main.fontSize, 0.1);
  const [top, bottom] = [baseline - ASCENT * size, baseline + DESCENT * size];
  return { x0, top, x1, bottom, words, baseline, size, chars, boldChars, firstDrawn, lastDrawn };
}

export function lineText(line: Pick<Line, "words">): string {
  let text = line.words[0].text;
  for (let i = 1; i < line.words.length; i++) text += ` ${line.words[i].text}`;
  return text;
}

export function isBold(line: Line): boolean {
  return line.boldChars > 0.85 * line.chars;
}

export function isSameSize(a: number, b: number): boolean {
  return Math.abs(a - b) <= 0.06 * Math.max(a, b);
}
