import type { PageText } from "../../../model/page-content.ts";

/** In degrees. So slight a lean does not show within a word, and level text is what other programs read best. */
const MIN_LEAN = 0.3;
/** In ems. Words that touch are taken for one. */
const MIN_GAP = 0.15;

/** In points of the page as displayed. */
export interface LaidWord {
  text: string;
  /** Its centre. */
  x: number;
  y: number;
  /** The unit vector of its baseline. */
  dx: number;
  dy: number;
  length: number;
  size: number;
}

/** The words that OCR read, in reading order. Those without a confidence are the page's own. */
export function layWords({ text, spans, boxes, traits, angles = new Float32Array() }: PageText): LaidWord[] {
  const words: LaidWord[] = [];
  for (const [index, angle] of angles.entries()) {
    const [size, , confidence] = traits.subarray(3 * index);
    if (Number.isNaN(confidence)) continue;
    const [x0, top, x1, bottom] = boxes.subarray(4 * index);
    const turns = Math.round(angle / 90);
    const radians = ((Math.abs(angle - 90 * turns) < MIN_LEAN ? 90 * turns : angle) * Math.PI) / 180;
    words.push({
      text: text.slice(spans[2 * index], spans[2 * index + 1]),
      x: (x0 + x1) / 2,
      y: (top + bottom) / 2,
      dx: Math.cos(radians),
      dy: Math.sin(radians),
      length: Math.max(turns % 2 ? bottom - top : x1 - x0, MIN_GAP * size),
      size,
    });
  }
  for (let index = 1; index < words.length; index++) keepApart(words[index - 1], words[index]);
  return words;
}

/** Shortens the word at the end that comes too near the next. */
function keepApart(word: LaidWord, next: LaidWord): void {
  const { x, y, dx, dy, length, size } = word;
  const along = (next.x - x) * dx + (next.y - y) * dy;
  const across = (next.y - y) * dx - (next.x - x) * dy;
  const cut = Math.min(MIN_GAP * size + (length + next.length) / 2 - Math.abs(along), length / 2);
  if (cut <= 0 || Math.abs(across) > size / 2) return;
  word.length -= cut;
  word.x -= (Math.sign(along) * dx * cut) / 2;
  word.y -= (Math.sign(along) * dy * cut) / 2;
}
