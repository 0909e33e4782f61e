import { LARGER } from "../elements/is-heading.ts";
import type { Candidate, PageStructure } from "../structure-page.ts";
import { NEIGHBOURS } from "./context-pages.ts";

/** In points. */
const POSITION_TOLERANCE = 4;
/** A margin with more is full of body text. */
const MAX_MARGIN_ITEMS = 12;
const ROMAN = /^(?=[ivxl])(xl|l?x{0,3})(ix|iv|v?i{0,3})$/i;

/** A piece of text in a page's top or bottom margin. */
export interface MarginText {
  candidate: Candidate;
  /** From the nearer edge of the page. */
  offset: number;
  /** The text without its numbers. */
  wording: string;
  numbers: number[];
  /** The numbers at its two ends, where a page number would be. */
  folios: number[];
}

export function marginTexts(page: PageStructure): MarginText[] {
  const candidates = page.candidates.filter((candidate) => candidate.margin);
  if (candidates.length > MAX_MARGIN_ITEMS) return [];
  return candidates.map((candidate) => {
    const { marker, text: rest, boxes } = page.elements[candidate.index];
    const text = ROMAN.test(rest) ? String(romanValue(rest)) : `${marker ?? ""}${rest}`;
    const offset = candidate.margin === "top" ? boxes[0].top : page.height - boxes[0].bottom;
    const folios = [/^\d+(?= |$)/.exec(text), / \d+$/.exec(text)].flatMap((match) => (match ? [Number(match[0])] : []));
    return {
      candidate,
      offset,
      wording: text.replace(/[\d\s]+/g, ""),
      numbers: (text.match(/\d+/g) ?? []).map(Number),
      folios,
    };
  });
}

function romanValue(numeral: string): number {
  const values = Array.from(numeral.toLowerCase(), (letter) => [1, 5, 10, 50]["ivxl".indexOf(letter)]);
  return values.reduce((sum, value, i) => sum + (value < values[i + 1] ? -value : value), 0);
}

/** The page's running headers and footers: what recurs in the same place on a page nearby, or counts the pages. */
export function findRunning(page: PageStructure, margins: Map<number, MarginText[]>, bodySize: number): Candidate[] {
  const own = margins.get(page.pageNumber) ?? [];
  const recurs = (text: MarginText): boolean =>
    text.candidate.size < LARGER * bodySize || text.wording === ""
      ? NEIGHBOURS.some((step) => margins.get(page.pageNumber + step)?.some((other) => isRepeat(text, other, step)))
      : false;
  const running = own.filter(recurs);
  // What shares a line with a page number is a running title, though it changes with each section.
  const isBesideFolio = (text: MarginText): boolean =>
    text.candidate.size <= bodySize * 1.02 && running.some((other) => other.wording === "" && isLevel(text, other));
  const found = own.filter((text) => running.includes(text) || isBesideFolio(text));
  const isWholePage = found.length === page.elements.length;
  return found.filter((text) => !isWholePage || text.wording === "").map((text) => text.candidate);
}

function isLevel(a: MarginText, b: MarginText): boolean {
  return a.candidate.margin === b.candidate.margin && Math.abs(a.offset - b.offset) <= POSITION_TOLERANCE;
}

function isRepeat(text: MarginText, other: MarginText, step: number): boolean {
  if (!isLevel(text, other)) return false;
  if (text.folios.some((folio) => other.folios.includes(folio + step))) return true;
  if (text.wording !== other.wording || text.numbers.length !== other.numbers.length) return false;
  return text.numbers.every((number, i) => other.numbers[i] === number || other.numbers[i] === number + step);
}
