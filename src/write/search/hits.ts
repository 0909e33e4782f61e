import { type Box, type Rect, union } from "../../model/geometry.ts";
import type { PageText } from "../../model/page-content.ts";
import { partitionPoint } from "../../model/partition-point.ts";
import type { SearchHit } from "../../model/parts.ts";
import { UNSPACED } from "../../model/scripts.ts";
import type { Spot } from "../../model/spot.ts";
import { type StruckText, withoutStrikeMarks, withStrikeMarks } from "../../model/struck-text.ts";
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
      const bare = bareOf(source, query);
      for (const range of rangesIn(bare, matches)) {
        if (++ordinal <= lastOrdinal && unit === lastUnit) continue;
        if (hits.length >= first) return hits;
        const rects = typeof source === "string" ? [] : lineBoxes(source, range);
        const boxes = rects.map((rect): Box => ({ ...rect, pageNumber: unit }));
        hits.push({ ...quote(bare, range), spot, boxes, position: [unit, ordinal] });
      }
    }
    return hits;
  });
}

export function countHits(units: Searched[], query: Query): number {
  const matches = matcherOf(query);
  return withinTime(query, () => {
    let count = 0;
    for (const { text } of units) for (const _ of rangesIn(bareOf(text, query), matches)) count++;
    return count;
  });
}

/** A phrase is found across strike marks. A query with a tilde is after the text's own tildes. */
function bareOf(source: string | PageText, { query }: Query): StruckText {
  if (typeof source !== "string") return source;
  return query.includes("~") ? { text: source } : withoutStrikeMarks(source);
}

/** A struck number and the one that replaces it are not one number. */
function* rangesIn({ text, struck }: StruckText, matches: (text: string) => Iterable<Range>): Iterable<Range> {
  const seams = struck?.flat().filter((at) => at > 0 && /\d\d/.test(text.slice(at - 1, at + 1))) ?? [];
  let next = 0;
  for (const range of matches(text)) {
    while (next < seams.length && seams[next] <= range[0]) next++;
    if (next === seams.length || seams[next] >= range[1]) yield range;
  }
}

function quote({ text, struck }: StruckText, [start, end]: Range): Pick<SearchHit, "text" | "context"> {
  let before = text.slice(Math.max(0, start - CONTEXT_CHARS), start);
  let after = text.slice(end, end + CONTEXT_CHARS);
  if (start > CONTEXT_CHARS) before = before.replace(/^\S*\s|^[\udc00-\udfff]/, "");
  if (end + CONTEXT_CHARS < text.length) after = after.replace(/\s\S*$|[\ud800-\udbff]$/, "");
  const hit = text.slice(start, end);
  const around = struck && cutTo(struck, [start - before.length, end + after.length]);
  return { text: oneLine(hit), context: oneLine(withStrikeMarks({ text: before + hit + after, struck: around })) };
}

/** What lies within the range, counted from its start. */
function cutTo(stretches: Range[], [from, to]: Range): Range[] {
  return stretches
    .filter(([start, end]) => end > from && start < to)
    .map(([start, end]) => [Math.max(start, from) - from, Math.min(end, to) - from]);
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
