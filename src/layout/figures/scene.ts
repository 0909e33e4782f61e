import type { Explain } from "../../model/decision.ts";
import type { Rect } from "../../model/geometry.ts";
import type { PageContent } from "../../model/page-content.ts";
import { isCaption } from "../elements/caption.ts";
import { markerOf } from "../elements/list-marker.ts";
import type { Frame } from "../order/frame.ts";
import { charCount, endsSentence, lineText, wordsOf } from "../order/line.ts";
import type { Passage } from "../order/passage.ts";
import { isNote } from "../tables/page/text-kinds.ts";
import { widthOf } from "../tables/rects.ts";

/** The page on which figures are looked for. Every rectangle is in the frame of its main text, but those of `content`. */
export interface Setting {
  content: PageContent;
  frame: Frame;
  page: Rect;
  bodySize: number;
  explain: Explain | undefined;
}

/** The page's passages, by what each can be to a figure. */
export interface Scene extends Setting {
  /** The body's size, within the bounds of ordinary print. */
  em: number;
  tables: Rect[];
  captions: Passage[];
  /** Running text, which no figure holds. */
  prose: Passage[];
  /** The rest, which may be a figure's labels. */
  loose: Passage[];
}

const EM = { least: 8, most: 14 };
/** In ems. */
const MIN_PROSE_WIDTH = 12;
/** Times the body's size. A diagram's boxes hold sentences in smaller type. */
const MIN_PROSE_SCALE = 0.85;
const MIN_PROSE_CHARS = 70;
const MIN_SMALL_PROSE_CHARS = 250;
const MIN_SENTENCE_CHARS = 30;

export function describeScene(passages: Passage[], setting: Setting): Scene {
  const em = Math.min(Math.max(setting.bodySize, EM.least), EM.most);
  const scene: Scene = { ...setting, em, tables: [], captions: [], prose: [], loose: [] };
  for (const passage of passages) {
    const { area, lines } = passage;
    if (area?.kind === "table") scene.tables.push(passage);
    else if (area) continue;
    else if (isCaption(lineText(lines[0]))) scene.captions.push(passage);
    else (isProse(passage, setting.bodySize) ? scene.prose : scene.loose).push(passage);
  }
  return scene;
}

function isProse(passage: Passage, bodySize: number): boolean {
  const { lines } = passage;
  const [first] = lines;
  if (passage.isTurned || widthOf(passage) < MIN_PROSE_WIDTH * first.size) return false;
  const chars = charCount(lines);
  if (chars < MIN_SENTENCE_CHARS || !isWorded(passage)) return false;
  if (first.size < MIN_PROSE_SCALE * bodySize) return chars >= MIN_SMALL_PROSE_CHARS || isNote(lineText(first));
  return chars >= MIN_PROSE_CHARS || endsSentence(lines[lines.length - 1]) || markerOf(first) !== undefined;
}

/** The labels along an axis or a legend make a long line too, but of numbers, or with gaps. */
function isWorded({ lines }: Passage): boolean {
  const words = wordsOf(lines.slice(0, 2));
  let odd = 0;
  words.forEach((word, index) => {
    if (index > 1 && word.x0 - words[index - 1].x1 > word.fontSize) odd += 2;
    else if (word.text.charCodeAt(word.text.length >> 1) < 0x41) odd++;
  });
  return odd < words.length / 2;
}
