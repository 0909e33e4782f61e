import { inlineText, ownText, textRun } from "./inlines.ts";
import type { Inline, TextRun } from "./tree.ts";

const MARK = "~~";
/** As in Markdown, a pair of marks holds within one line or cell, and has no space just inside it. */
const MARKABLE = /\S(?:[^\t\r\n]*\S)?/g;
const MARKED = /~~([^\s~](?:[^~\t\r\n]*[^\s~])?)~~/g;

export type Stretch = [start: number, end: number];

/** Bare text, with where it is struck through. */
export interface StruckText {
  text: string;
  /** In order. Missing where nothing is struck. */
  struck?: Stretch[];
}

export function isStruck(inline: Inline): boolean {
  return inline.kind === "text" && inline.struck === true;
}

/** Plain text in which struck words cannot be taken for current ones: `~~20~~15`. */
export function withStrikeMarks({ text, struck }: StruckText): string {
  if (!struck) return text;
  let marked = "";
  let done = 0;
  for (const [start, end] of joinNeighbours(text, struck)) {
    marked += text.slice(done, start) + text.slice(start, end).replace(MARKABLE, `${MARK}$&${MARK}`);
    done = end;
  }
  return marked + text.slice(done);
}

function joinNeighbours(text: string, stretches: Stretch[]): Stretch[] {
  const joined: Stretch[] = [];
  for (const [start, end] of stretches) {
    const last = joined.at(-1);
    if (last && !/\S/.test(text.slice(last[1], start))) last[1] = end;
    else joined.push([start, end]);
  }
  return joined;
}

/** The inlines as a caller's plain text has them. */
export function markedText(inlines: readonly Inline[]): string {
  const text = inlineText(inlines);
  return inlines.some(isStruck) ? withStrikeMarks({ text, struck: struckStretches(inlines) }) : text;
}

/** Where their `inlineText` is struck, if it starts at `offset`. */
export function struckStretches(inlines: readonly Inline[], offset: number = 0): Stretch[] {
  const stretches: Stretch[] = [];
  let start = offset;
  let before = "";
  for (const inline of inlines) {
    const own = ownText(inline, before);
    if (isStruck(inline)) stretches.push([start, start + own.length]);
    start += own.length;
    before = own || before;
  }
  return stretches;
}

/** Undoes `withStrikeMarks`. */
export function withoutStrikeMarks(marked: string): StruckText {
  if (!marked.includes(MARK)) return { text: marked };
  const struck: Stretch[] = [];
  const text = marked.replace(MARKED, (_, words: string, at: number) => {
    const start = at - 2 * MARK.length * struck.length;
    struck.push([start, start + words.length]);
    return words;
  });
  return { text, struck };
}

/** Undoes `markedText`. */
export function runsOfMarked(marked: string): TextRun[] {
  return marked.split(MARKED).flatMap((text, index) => (text ? textRun(text, { struck: index % 2 === 1 }) : []));
}
