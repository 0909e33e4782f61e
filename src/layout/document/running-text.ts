import { inlineText } from "../../model/inlines.ts";
import type { Candidate } from "../elements/candidate.ts";
import { boxOf, inlinesOf } from "../elements/part.ts";
import { LARGER, SMALLER } from "../order/body-size.ts";
import type { PageStructure } from "../structure-page.ts";
import { NEIGHBOURS } from "./context-pages.ts";

/** In points. */
const POSITION_TOLERANCE = 4;
/** Body text seldom comes nearer to the page's edge. */
const OUTER_MARGIN = 54;
/** In ems: what parts a running header that is further in from the body. */
const MIN_CLEARANCE = 1.4;
/** A margin with more is full of body text. */
const MAX_MARGIN_ITEMS = 12;
const ROMAN = /^(?=[ivxl])(?:xl|l?x{0,3})(?:ix|iv|v?i{0,3})$/i;
const PAGE_LABEL =
  /(?:page|pg?\.|seite|página|pagina|slide|стр\.?|第|[|·•–—-]) ?\d|\d ?(?:[|·•–—-]|(?:of|\/) ?\d)|^\W*\d+\W*$/i;

/** A piece of text in a page's margin. */
interface MarginText {
  candidate: Candidate;
  /** From the page's edge. */
  offset: number;
  /** The text without its numbers. */
  wording: string;
  numbers: number[];
  /** Whether a number in it may be the page's, and not that of an invoice or a chapter. */
  mayCountPages: boolean;
}

export function marginTexts(page: PageStructure, bodySize: number): MarginText[] {
  const candidates = page.candidates.filter((candidate) => candidate.margin);
  if (candidates.length > MAX_MARGIN_ITEMS) return [];
  return candidates.map((candidate) => {
    const box = boxOf(page.parts[candidate.index]);
    const shown = inlineText(inlinesOf(page.parts[candidate.index]));
    const text = ROMAN.test(shown) ? String(romanValue(shown)) : shown;
    return {
      candidate,
      offset: candidate.margin === "bottom" ? page.height - box.bottom : box.top,
      wording: text.replace(/[\d\s]+/g, ""),
      numbers: (text.match(/\d+/g) ?? []).map(Number),
      mayCountPages: isSubdued(candidate, bodySize) || PAGE_LABEL.test(text),
    };
  });
}

/** Set so as not to be taken for the body or a heading: smaller, or in a light face of its own. */
function isSubdued({ size, isBold, hasBodyFont }: Candidate, bodySize: number): boolean {
  return size < SMALLER * bodySize || (size * SMALLER < bodySize && !isBold && !hasBodyFont);
}

function romanValue(numeral: string): number {
  const values = Array.from(numeral.toLowerCase(), (letter) => [1, 5, 10, 50]["ivxl".indexOf(letter)]);
  return values.reduce((sum, value, i) => sum + (value < values[i + 1] ? -value : value), 0);
}

/** The page's running headers and footers: what recurs in the same place on a page nearby, or counts the pages. */
export function findRunning(page: PageStructure, margins: Map<number, MarginText[]>, bodySize: number): Candidate[] {
  const own = margins.get(page.pageNumber) ?? [];
  const recurring = own.filter((text) => {
    const repeats = NEIGHBOURS.filter((step) =>
      margins.get(page.pageNumber + step)?.some((other) => isRepeat(text, other, step)),
    );
    return repeats.length > 0 && isSetAsRunning(text, page, bodySize, repeats.length);
  });
  // What shares a line with a page number is a running title, though it changes with each section.
  const isBesideFolio = (text: MarginText): boolean =>
    text.candidate.size <= bodySize &&
    page.parts[text.candidate.index].kind === "paragraph" &&
    recurring.some((other) => other.wording === "" && other.candidate.margin === "top" && isLevel(text, other));
  const running = own.filter((text) => recurring.includes(text) || isBesideFolio(text));
  // Where a page has nothing else, only its number and what is plainly smaller than the body can be left out.
  const isAll = running.length === page.parts.filter((part) => part.kind !== "furniture").length;
  return running
    .filter((text) => !isAll || text.wording === "" || text.candidate.size < SMALLER * bodySize)
    .map((text) => text.candidate);
}

/** Body text recurs too: the title of several slides, or the first line of a form letter. */
function isSetAsRunning(
  { candidate, offset, wording }: MarginText,
  page: PageStructure,
  bodySize: number,
  repeats: number,
): boolean {
  if (wording === "" || candidate.margin === "side" || isSubdued(candidate, bodySize)) return true;
  if (candidate.size >= LARGER * bodySize) return offset < OUTER_MARGIN && repeats > 1 && page.width < page.height;
  return (
    offset < OUTER_MARGIN || candidate.folio !== undefined || clearanceOf(candidate, page) >= MIN_CLEARANCE * bodySize
  );
}

/** The space between a header and what follows it, or between a footer and what comes before. */
function clearanceOf({ index, margin }: Candidate, { parts }: PageStructure): number {
  const own = boxOf(parts[index]);
  const gaps = parts.map(boxOf).map((box) => (margin === "top" ? box.top - own.bottom : own.top - box.bottom));
  return gaps.reduce((least, gap) => (gap >= 0 && gap < least ? gap : least), Infinity);
}

function isLevel(a: MarginText, b: MarginText): boolean {
  return a.candidate.margin === b.candidate.margin && Math.abs(a.offset - b.offset) <= POSITION_TOLERANCE;
}

function isRepeat(text: MarginText, other: MarginText, step: number): boolean {
  if (!isLevel(text, other)) return false;
  const { folio } = text.candidate;
  if (folio !== undefined && other.candidate.folio === folio + step) return true;
  if (text.wording !== other.wording || text.numbers.length !== other.numbers.length) return false;
  const isSame = text.numbers.every((number, i) => other.numbers[i] === number);
  if (isSame) return text.wording !== "";
  return (
    text.mayCountPages &&
    text.numbers.every((number, i) => other.numbers[i] === number || other.numbers[i] === number + step)
  );
}
