import { textLength } from "../layout/lists.ts";
import { areaOf, contains, heightOf, intersects } from "../layout/rects.ts";
import { createWord } from "../layout/words/create-word.ts";
import { boundsOf, type Rect } from "../model/geometry.ts";
import type { PageContent, Word } from "../model/page-content.ts";
import { isUnreadable } from "./need/judge-word.ts";

const SURE = 0.7;
/** Less is read from a script that OCR has no data for, which is no better than what the file says. */
const MIN_SURE_SHARE = 0.5;
/** When this share of the words is read as the file has them, its text was right after all. */
const MIN_AGREEING_SHARE = 0.3;
/** Text of two sizes in one place is a stamp across other words. */
const MAX_SIZE_RATIO = 1.6;
/** A picture whose words cover this much of it is a picture of text, and no figure. */
const MIN_TEXT_SHARE = 0.06;
/** In ems: a letter's outline may stand out of its word's box. */
const OUTLINE_SLACK = 0.4;

/** Adds what was read in an area, and takes away the picture or the outlines that it was read from. */
export function addReading(page: PageContent, read: PageContent, area: Rect, isScan: boolean): PageContent {
  const words = withoutDoubles(read.words, page.words);
  if (words.length === 0) return page;
  const isText = isScan || read.words.reduce((sum, word) => sum + areaOf(word), 0) >= MIN_TEXT_SHARE * areaOf(area);
  const isLettering = (shape: Rect): boolean => isCovered(shape, words);
  const isDrawn = (rule: Rect): boolean => page.rules.some((own) => contains(own, rule, 2));
  return {
    ...page,
    words: page.words.concat(words),
    rules: page.rules.filter((rule) => !isLettering(rule)).concat(read.rules.filter((rule) => !isDrawn(rule))),
    fills: page.fills.filter((fill) => !isLettering(fill)),
    drawings: page.drawings.filter((drawing) => !isLettering(drawing)),
    images: isText ? page.images.filter((image) => !contains(area, image, 1)) : page.images,
  };
}

/** Puts what was read in the place of each font's words, where it is sure and says something else. */
export function replaceGarbled(page: PageContent, read: PageContent, garbled: Word[][]): PageContent {
  const replaced = new Set<Word>();
  const added = new Map<Word, Word>();
  for (const own of garbled) {
    const pairs = read.words.flatMap((word) => {
      const source = own.find((other) => holdsCentre(other, word)) ?? own.find((other) => isBeside(other, word));
      return source ? [{ word, source }] : [];
    });
    if (
      !isBetter(
        pairs.map(({ word }) => word),
        own,
      )
    )
      continue;
    for (const word of own) replaced.add(word);
    for (const { word, source } of pairs) added.set(word, restyled(word, source));
  }
  const kept = page.words.filter((word) => !replaced.has(word));
  return { ...page, words: kept.concat(withoutDoubles([...added.values()], kept)) };
}

function isBetter(read: Word[], own: Word[]): boolean {
  const sure = read.filter(({ confidence = 0 }) => confidence >= SURE);
  if (own.every(({ text }) => isUnreadable(text))) return sure.length > 0;
  const texts = new Set(own.map(({ text }) => text));
  const agreeing = read.filter(({ text }) => texts.has(text));
  return (
    textLength(sure) >= MIN_SURE_SHARE * textLength(own) && textLength(agreeing) < MIN_AGREEING_SHARE * textLength(read)
  );
}

/** The file still knows the font, and the line that the word stands on. */
function restyled(word: Word, source: Word): Word {
  if (word.rotation !== source.rotation) return word;
  const box =
    source.rotation % 180
      ? { ...word, x0: source.x0, x1: source.x1 }
      : { ...word, top: source.top, bottom: source.bottom };
  return createWord(word.text, box, source.baseline, { ...source, confidence: word.confidence });
}

function withoutDoubles(read: Word[], own: Word[]): Word[] {
  const isSame = (word: Word, other: Word): boolean =>
    (holdsCentre(other, word) || holdsCentre(word, other)) &&
    !other.paint?.slant &&
    !isUnreadable(other.text) &&
    (word.text === other.text || Math.abs(Math.log(word.fontSize / other.fontSize)) < Math.log(MAX_SIZE_RATIO));
  return read.filter((word) => !own.some((other) => isSame(word, other)));
}

/** One path can draw a letter, a line or a paragraph. */
function isCovered(shape: Rect, words: Word[]): boolean {
  const near = words.filter((word) => intersects(shape, word, -1));
  if (near.length === 0) return false;
  const slack = OUTLINE_SLACK * Math.max(...near.map(heightOf));
  return contains(boundsOf(near), shape, slack);
}

/** On its line and touching it. A glyph whose code is that of a space leaves a gap between the file's words. */
function isBeside(own: Word, word: Word): boolean {
  const [across, down] = own.rotation % 180 ? [0, own.fontSize] : [own.fontSize, 0];
  return holdsCentre(
    { x0: own.x0 - across, top: own.top - down, x1: own.x1 + across, bottom: own.bottom + down },
    word,
  );
}

function holdsCentre(outer: Rect, { x0, top, x1, bottom }: Rect): boolean {
  const [x, y] = [(x0 + x1) / 2, (top + bottom) / 2];
  return x >= outer.x0 && x <= outer.x1 && y >= outer.top && y <= outer.bottom;
}
