import { boundsOf, type Rect } from "../../model/geometry.ts";
import { isBullet, isListMarker } from "../elements/list-marker.ts";
import { isBold, isSameSize, type Line } from "./line.ts";

// Distances are in ems.
const EXTRA_LEADING = 0.22;
const MIN_INDENT = 0.6;
const ENDS_SENTENCE = /[.!?:;。！？]["'”’)\]]?\d{0,3}$/;

/** Cuts a stack of lines where spacing, type, an indent, a list's marker or a short line shows a new paragraph. */
export function splitParagraphs(stack: Line[]): Line[][] {
  if (stack.length === 1) return [stack];
  const bounds = boundsOf(stack);
  const paragraphs: Line[][] = [[stack[0]]];
  for (let i = 1; i < stack.length; i++) {
    const paragraph = paragraphs[paragraphs.length - 1];
    if (startsParagraph(stack, i, paragraph, bounds)) paragraphs.push([stack[i]]);
    else paragraph.push(stack[i]);
  }
  return paragraphs;
}

function startsParagraph(stack: Line[], i: number, paragraph: Line[], bounds: Rect): boolean {
  const [previous, line] = [stack[i - 1], stack[i]];
  if (!isSameSize(previous.size, line.size) || hasSpaceAbove(stack, i)) return true;
  if (isMonospace(previous) && isMonospace(line)) return false;
  const opening = line.words[0].text;
  const isShort = endsEarly(stack, i, bounds);
  if (line.words.length > 1 && isListMarker(opening)) {
    if (isBullet(opening) || isShort || endsSentence(previous) || isListMarker(paragraph[0].words[0].text)) return true;
  }
  if (changesStyle(previous, line) && (isShort || isUniform(previous, line))) return true;
  if (isCentred(previous, line)) return false;
  const shift = (line.x0 - previous.x0) / line.size;
  if (shift > MIN_INDENT) return paragraph.length > 1 ? endsSentence(previous) || isShort : isShort;
  if (shift < -MIN_INDENT && paragraph.length > 1 && Math.abs(line.x0 - paragraph[0].x0) < line.size / 2) {
    return true;
  }
  return isShort && !/^\p{Ll}/u.test(opening) && (endsSentence(previous) || !isBold(line));
}

function hasSpaceAbove(stack: Line[], i: number): boolean {
  const pitch = (at: number): number =>
    at > 0 && at < stack.length ? stack[at].baseline - stack[at - 1].baseline : Infinity;
  const usual = Math.max(Math.min(pitch(i - 1), pitch(i + 1)), stack[i].size);
  return pitch(i) > usual + EXTRA_LEADING * stack[i].size;
}

/** Whether the next word would have fitted on the line before, judging by the lines around. */
function endsEarly(stack: Line[], i: number, bounds: Rect): boolean {
  const [previous, line] = [stack[i - 1], stack[i]];
  const margin = Math.max(line.x1, stack[i - 2]?.x1 ?? bounds.x0, stack[i + 1]?.x1 ?? bounds.x0);
  const [word] = line.words;
  return margin - previous.x1 > Math.min(word.x1 - word.x0, 12 * line.size) + line.size;
}

export function endsSentence({ words }: Line): boolean {
  return ENDS_SENTENCE.test(words[words.length - 1].text);
}

export function isMonospace({ words }: Line): boolean {
  return words.every((word) => word.font.monospace);
}

function isCentred(a: Line, b: Line): boolean {
  return Math.abs(a.x0 + a.x1 - b.x0 - b.x1) < a.size && Math.abs(a.x0 - b.x0) > a.size / 2;
}

function changesStyle(previous: Line, line: Line): boolean {
  const last = previous.words[previous.words.length - 1];
  const [first] = line.words;
  return last.font !== first.font || last.color !== first.color || isBold(previous) !== isBold(line);
}

function isUniform(previous: Line, line: Line): boolean {
  if (isBold(previous)) return !line.words[0].font.bold && !/^\p{Ll}/u.test(line.words[0].text);
  return isBold(line) && endsSentence(previous);
}
