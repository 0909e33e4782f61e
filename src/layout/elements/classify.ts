import type { ElementKind } from "../../model/element.ts";
import type { Passage } from "../order/arrange-page.ts";
import { isMonospace } from "../order/split-paragraphs.ts";
import { isHeading, readsAsTitle } from "./is-heading.ts";
import { isBullet, isListMarker } from "./list-marker.ts";
import type { BodyStyle } from "./page-style.ts";

const CAPTION =
  /^(?:fig(?:ure|ura)?|tab(?:le|elle|leau|la|ella)?|abb(?:ildung)?|chart|diagram|exhibit|graph|image|listing|algorithm|map|photo|plate|scheme|рис(?:унок)?|таблица|图|圖|図|表)\.? ?(?:[A-Z][.-]?)?(?:\d+(?:[.-]\d+)*[a-z]?|[IVX]+\b)(?:$|\s*[.:|–—-]|\s+(\S))/iu;
const FOOTNOTE_MARK = /^(?:\d{1,3}(?![\d.,)]\d)|[*†‡§¹²³⁴-⁹])/;
const FOOTNOTE_SCALE = 0.95;

const TAGGED_KINDS = new Map<string, ElementKind>([
  ["Caption", "CAPTION"],
  ["Code", "CODE"],
  ["Note", "FOOTNOTE"],
  ["FENote", "FOOTNOTE"],
]);

export interface PageView {
  passages: Passage[];
  body: BodyStyle;
}

/** What a paragraph is, as far as its own page and its tag, if it has one, can tell. */
export function classify(page: PageView, index: number, text: string, role: string | undefined): ElementKind {
  const { passages, body } = page;
  const { lines } = passages[index];
  const tagged = role && TAGGED_KINDS.get(role);
  if (tagged) return tagged;
  if (isCaption(text)) return "CAPTION";
  const [opening] = lines[0].words;
  if (!isBullet(opening.text) && readsAsTitle(text, lines.length)) {
    if (taggedLevel(role) !== undefined || isHeading(passages, index, text, body)) return "HEADING";
  }
  if (lines.every(isMonospace) && isCode(text, lines.length, body)) return "CODE";
  if (isFootnote(page, index, text)) return "FOOTNOTE";
  return lines[0].words.length > 1 && isListMarker(opening.text) ? "LIST_ITEM" : "PARAGRAPH";
}

export function taggedLevel(role: string | undefined): number | undefined {
  const match = role && /^(?:H(\d)?|Title)$/.exec(role);
  return match ? Number(match[1] ?? 1) : undefined;
}

/** "Table 2 shows" is a sentence about one. */
function isCaption(text: string): boolean {
  const match = CAPTION.exec(text);
  return match !== null && !/\p{Ll}/u.test(match[1] ?? "");
}

/** Where the whole page is in a typewriter's font, only its punctuation tells code from prose. */
function isCode(text: string, lineCount: number, body: BodyStyle): boolean {
  if (!body.font.monospace) return lineCount > 1 || !/^(?:\S+@\S+|https?:\S+|\d+)$/.test(text);
  return (text.match(/[{}=;_<>[\]#]|\w\(/g)?.length ?? 0) * 2 > lineCount;
}

/** Small, marked, and with no body text under it. */
function isFootnote({ passages, body }: PageView, index: number, text: string): boolean {
  const note = passages[index];
  if (index === 0 || note.lines[0].size > FOOTNOTE_SCALE * body.size || !FOOTNOTE_MARK.test(text)) return false;
  const following = passages.slice(index + 1, index + 20);
  const isAbove = (next: Passage): boolean =>
    !next.margin &&
    next.top > note.top &&
    next.x0 < note.x1 &&
    next.x1 > note.x0 &&
    (next.lines[0]?.size ?? Infinity) > FOOTNOTE_SCALE * body.size;
  return /\p{L}{3}/u.test(text) && !following.some(isAbove);
}
