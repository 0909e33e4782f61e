import { type Box, type Rect, union } from "../model/geometry.ts";
import type { PageText } from "../model/page-content.ts";
import { partitionPoint } from "../model/partition-point.ts";
import type { SearchHit } from "../model/parts.ts";
import { QuireError } from "../model/problem.ts";
import { UNSPACED } from "../model/scripts.ts";
import { foldText } from "./fold-text.ts";
import type { TextSection } from "./text.ts";

const MAX_QUERY_CHARS = 1000;
const CONTEXT_CHARS = 60;
const LINE_END_HYPHEN = "(?:-\\r?\\n\\s*)?";

type Range = [start: number, end: number];

export interface NumberedText {
  number: number;
  text: PageText;
}

/** The first hits on some pages, each with a box for each line that it touches. */
export function searchPages(pages: NumberedText[], query: string, first: number): SearchHit[] {
  return searchEach(pages, query, first, ({ text }) => text.text).map(
    ([{ number: pageNumber, text: page }, range]) => ({
      ...quote(page.text, range),
      spot: { pageNumber },
      boxes: lineBoxes(page, range).map((rect): Box => ({ ...rect, pageNumber })),
    }),
  );
}

/** The first hits in a document that has no pages. */
export function searchSections(sections: TextSection[], query: string, first: number): SearchHit[] {
  return searchEach(sections, query, first, ({ text }) => text).map(([{ text, spot }, range]) => ({
    ...quote(text, range),
    spot,
    boxes: [],
  }));
}

function searchEach<Part>(
  parts: Part[],
  query: string,
  first: number,
  textOf: (part: Part) => string,
): [Part, Range][] {
  const pattern = patternOf(query);
  const found: [Part, Range][] = [];
  if (!pattern) return found;
  for (const part of parts) {
    const folded = foldText(textOf(part));
    for (const match of folded.text.matchAll(pattern)) {
      if (found.length >= first) return found;
      found.push([part, folded.originalRange(match.index, match.index + match[0].length)]);
    }
  }
  return found;
}

/** Null for a blank query. */
export function patternOf(query: string): RegExp | null {
  const folded = foldText(query)
    .text.replace(/-\r?\n/g, "-")
    .replace(/\s+/g, " ")
    .trim();
  if (folded.length > MAX_QUERY_CHARS) {
    throw new QuireError("BAD_INPUT", `A search query may have at most ${MAX_QUERY_CHARS} characters.`);
  }
  const chars = [...folded];
  const parts = chars.map((char, i) => (i > 0 ? gapPattern(chars[i - 1], char) : "") + charPattern(char));
  return folded ? new RegExp(parts.join(""), "g") : null;
}

function charPattern(char: string): string {
  return char === " " ? "(?:-(?=\\r?\\n))?\\s+" : char.replace(/[\\^$.*+?()[\]{}|]/, "\\$&");
}

/** What a line's end may put between two characters of the query. */
function gapPattern(before: string, after: string): string {
  if (before === " " || after === " ") return "";
  if (UNSPACED.test(before) || UNSPACED.test(after)) return "\\s*";
  return before === "-" || before === "/" ? "(?:\\r?\\n\\s*)?" : LINE_END_HYPHEN;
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
