import { type Box, type Rect, union } from "../../model/geometry.ts";
import type { PageText } from "../../model/page-content.ts";
import { partitionPoint } from "../../model/partition-point.ts";
import type { SearchHit } from "../../model/parts.ts";
import { UNSPACED } from "../../model/scripts.ts";
import type { Spot } from "../../model/spot.ts";
import { matcherOf, type Query, type Range, withinTime } from "./matcher.ts";

const CONTEXT_CHARS = 60;

/** A page's text, or that of a slide, a sheet or a whole document that has neither. */
export interface Searched {
  /** Rises through the document. */
  unit: number;
  spot: Spot;
  text: string | PageText;
}

export interface Stretch {
  first: number;
  /** The `position` of an earlier hit. */
  after?: number[];
}

/** On a page, each hit has a box for each line that it touches. */
export function findHits(units: Searched[], query: Query, { first, after = [] }: Stretch): SearchHit[] {
  const [lastUnit = -1, lastOrdinal = -1] = after;
  const hits: SearchHit[] = [];
  const matches = matcherOf(query);
  return withinTime(query, () => {
    for (const { unit, spot, text: source } of units.filter((each) => each.unit >= lastUnit)) {
      let ordinal = -1;
      for (const range of matches(plainOf(source))) {
        if (++ordinal <= lastOrdinal && unit === lastUnit) continue;
        if (hits.length >= first) return hits;
        const rects = typeof source === "string" ? [] : lineBoxes(source, range);
        const boxes = rects.map((rect): Box => ({ ...rect, pageNumber: unit }));
        hits.push({ ...quote(plainOf(source), range), spot, boxes, position: [unit, ordinal] });
      }
    }
    return hits;
  });
}

export function countHits(units: Searched[], query: Query): number {
  const matches = matcherOf(query);
  return withinTime(query, () => {
    let count = 0;
    for (const { text } of units) for (const _ of matches(plainOf(text))) count++;
    return count;
  });
}

function plainOf(source: string | PageText): string {
  return typeof source === "string" ? source : source.text;
}

function quote(text: string, [start, end]: Range): Pick<SearchHit, "text" | "context"> {
  let before = text.slice(Math.max(0, start - CONTEXT_CHARS), start);
  let after = text.slice(end, end + CONTEXT_CHARS);
  if (start > CONTEXT_CHARS) before = before.replace(/^\S*\s|^[\udc00-\udfff]/, "");
  if (end + CONTEXT_CHARS < text.length) after = after.replace(/\s\S*$|[\ud800-\udbff]$/, "");
  const hit = text.slice(start, end);
  return { text: oneLine(hit), context: oneLine(before + hit + after) };
}

function oneLine(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}

function lineBoxes(page: PageText, [start, end]: Range): Rect[] {
  const { text, spans } = page;
  const wordCount = spans.length / 2;
  const lines: Rect[] = [];
  let word = partitionPoint(wordCount, (i) => spans[2 * i + 1] <= start);
  for (; word < wordCount && spans[2 * word] < end; word++) {
    const box = wordBox(page, word, [start, end]);
    const isSameLine = lines.length > 0 && !text.slice(spans[2 * word - 1], spans[2 * word]).includes("\n");
    if (isSameLine) lines[lines.length - 1] = union(lines[lines.length - 1], box);
    else lines.push(box);
  }
  return lines;
}

/** Without spaces a word can be a whole line, but its characters are equally wide, so the box is cut to the hit. */
function wordBox({ text, spans, boxes }: PageText, word: number, [start, end]: Range): Rect {
  const [x0, top, x1, bottom] = boxes.subarray(4 * word, 4 * word + 4);
  const [wordStart, wordEnd] = spans.subarray(2 * word, 2 * word + 2);
  if (!UNSPACED.test(text.slice(wordStart, wordEnd))) return { x0, top, x1, bottom };
  const from = Math.max(0, (start - wordStart) / (wordEnd - wordStart));
  const to = Math.min(1, (end - wordStart) / (wordEnd - wordStart));
  const [width, height] = [x1 - x0, bottom - top];
  if (width >= height) return { x0: x0 + from * width, top, x1: x0 + to * width, bottom };
  return { x0, top: top + from * height, x1, bottom: top + to * height };
}
