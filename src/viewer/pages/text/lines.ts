import { around, centreOf, type Rect } from "../geometry.ts";

export interface Word extends Rect {
  text: string;
  fontSize: number | null;
}

export interface Line extends Rect {
  /** Each with what parts it from the one before. */
  words: (Word & { space: string })[];
  /** Degrees clockwise: 0, 90 or 270. */
  turn: number;
  isRightToLeft: boolean;
  /** What parts it from the next line. */
  ending: string;
}

/** In points. */
const MIN_WATERMARK_SIDE = 60;
/** A page's `text` has it around struck words, and its `words` do not. */
const STRIKE_MARK = "~~";
const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}\p{Script=Syriac}\p{Script=Thaana}]/u;

/** A page's words in blocks of lines. They come in the order of its `text`, which has the breaks between them. */
export function blocksOf(markedText: string, words: Word[]): Line[][] {
  const text = markedText.replaceAll(STRIKE_MARK, "");
  const runs: Pick<Line, "words" | "ending">[] = [];
  let position = 0;
  for (const word of words.map(outOfTheWay)) {
    const start = text.indexOf(word.text, position);
    const space = start < 0 ? " " : text.slice(position, start);
    if (start >= 0) position = start + word.text.length;
    const run = runs.at(-1);
    if (run && !space.includes("\n") && isInLine(run.words[run.words.length - 1], word)) {
      run.words.push({ ...word, space });
    } else {
      if (run) run.ending = space;
      runs.push({ words: [{ ...word, space: "" }], ending: "\n" });
    }
  }

  const blocks: Line[][] = [[]];
  let turn = 0;
  for (const run of runs) {
    turn = turnOf(run.words, turn);
    const isRightToLeft = turn === 0 && runsLeft(run.words);
    blocks[blocks.length - 1].push({ ...around(run.words), ...run, turn, isRightToLeft });
    if (run.ending.includes("\n\n")) blocks.push([]);
  }
  return blocks.filter((lines) => lines.length > 0);
}

/** The upright box of a slanted watermark covers the text under it, and would take every press. */
function outOfTheWay(word: Word): Word {
  const thickness = Math.min(word.x1 - word.x0, word.bottom - word.top);
  if (!word.fontSize || thickness < Math.max(2 * word.fontSize, MIN_WATERMARK_SIDE)) return word;
  const { x, y } = centreOf(word);
  return { ...word, x0: x, top: y, x1: x + 1, bottom: y + 1 };
}

/** Slanted text is not, and so is laid out word by word. */
function isInLine(a: Rect, b: Rect): boolean {
  const share = (from: number, to: number, otherFrom: number, otherTo: number): number =>
    (Math.min(to, otherTo) - Math.max(from, otherFrom)) / Math.min(to - from, otherTo - otherFrom);
  return share(a.top, a.bottom, b.top, b.bottom) > 0.3 || share(a.x0, a.x1, b.x0, b.x1) > 0.9;
}

function turnOf(words: Word[], turnBefore: number): number {
  const [first, last] = [centreOf(words[0]), centreOf(words[words.length - 1])];
  if (Math.abs(last.y - first.y) > Math.abs(last.x - first.x)) return last.y > first.y ? 90 : 270;
  if (words.length > 1) return 0;
  // A word's box is one font size thick.
  const [{ x0, top, x1, bottom, fontSize }] = words;
  const isUpright =
    !fontSize || Math.abs(bottom - top - fontSize) <= Math.abs(x1 - x0 - fontSize) || bottom - top < x1 - x0;
  return isUpright ? 0 : turnBefore || 90;
}

function runsLeft(words: Word[]): boolean {
  return words.length > 1 ? words[words.length - 1].x0 < words[0].x0 : RIGHT_TO_LEFT.test(words[0].text);
}
