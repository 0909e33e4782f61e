import { closest, type HtmlNode, isNode, linkDensity, namesOf, textOf } from "../markup/node.ts";
import { type Clues, metaValues, tidy } from "./clues.ts";

export interface Title {
  text: string | null;
  /** The heading that shows it. */
  headline: HtmlNode | undefined;
}

interface Shown {
  node: HtmlNode;
  text: string;
}

const SEPARATOR = /\s+(?:[|\-–—·•»«›>/~]|::|--)\s+|\s*[|｜]\s*/g;
const MAX_TITLE_LENGTH = 300;
const MAX_DECLARED_TITLES = 10;
/** The share of their words that a heading and a declared title have in common when they are the same title. */
const MIN_LIKENESS = 0.5;
const WEIGHTS = { h1: 1.25, lower: 0.8, logo: 0.7 };
const MAX_LOGO_LENGTH = 30;
const MAX_SITE_WORDS = 3;
/** How much longer than the first a later part must be to count as the title. */
const LATER_PART_RATIO = 1.5;

/** The heading that agrees best with the titles that the page declares, else the first of those. */
export function findTitle(clues: Clues, siteNames: string[]): Title {
  const sites = new Set(siteNames.map(squash));
  const written = [
    ...clues.jsonLd.values("headline"),
    ...metaValues(clues, "og:title", "twitter:title", "dc.title", "citation_title"),
    ...(clues.title ? [textOf(clues.title)] : []),
  ]
    .slice(0, MAX_DECLARED_TITLES)
    .map(tidy);
  const declared = written
    .map((title) => withoutSite(title, sites))
    .filter((title) => title && !sites.has(squash(title)));
  const shownIn = (nodes: HtmlNode[]): Shown[] =>
    nodes
      .filter((node) => node.textLength <= MAX_TITLE_LENGTH)
      .map((node) => ({ node, text: textOf(node).replace(/\s*[#¶]$/, "") }))
      .filter(({ text }) => !sites.has(squash(text)));
  const headings = shownIn(clues.headings);
  const declaredWords = declared.flatMap((title) => [title, longestPart(title)]).map(wordsOf);
  const best = likest(headings, declaredWords);
  if (best) return { text: declaredLine(best.node, declared) ?? best.text, headline: best.node };

  const main = headings.find(({ node }) => node.tag === "h1" && !isLogo(node));
  const fallback = declared.length ? withoutSuffix(declared[0]) : (main?.text ?? written.find(Boolean));
  const minor = main ? undefined : likest(shownIn(clues.page.nodes.filter(isMinorHeading)), declaredWords);
  return { text: minor?.text ?? fallback ?? null, headline: (main ?? minor)?.node };
}

function likest(headings: Shown[], declaredWords: Set<string>[]): Shown | undefined {
  let best: Shown | undefined;
  let bestScore = MIN_LIKENESS;
  for (const heading of headings) {
    const words = wordsOf(heading.text);
    const likenessToTitle = Math.max(0, ...declaredWords.map((title) => likeness(words, title)));
    const score = likenessToTitle * WEIGHTS.h1 > bestScore ? likenessToTitle * weightOf(heading.node) : 0;
    if (score > bestScore) [best, bestScore] = [heading, score];
  }
  return best;
}

/** A heading can hold a kicker or a subtitle too, in an element of its own. */
function declaredLine(heading: HtmlNode, declared: string[]): string | undefined {
  const parts = heading.children.map((child) => (isNode(child) ? textOf(child) : tidy(child))).filter(Boolean);
  const isDeclared = (text: string): boolean => declared.some((title) => squash(title) === squash(text));
  return parts.length > 1 && !isDeclared(textOf(heading)) ? parts.find(isDeclared) : undefined;
}

function isMinorHeading(node: HtmlNode): boolean {
  return (
    node.textLength > 0 && (/^h[4-6]$/.test(node.tag) || /title|titel|headline/i.test(node.attributes.class ?? ""))
  );
}

/** Its letters and digits, in lower case, for comparing names. */
export function squash(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "");
}

function weightOf(heading: HtmlNode): number {
  return (heading.tag === "h1" ? WEIGHTS.h1 : WEIGHTS.lower) * (isLogo(heading) ? WEIGHTS.logo : 1);
}

function isLogo(heading: HtmlNode): boolean {
  const isBranded = closest(
    heading,
    (node) => node.textLength < MAX_TITLE_LENGTH && /logo|brand|(?:site|blog)-?(?:title|name)/i.test(namesOf(node)),
  );
  return isBranded !== null || (linkDensity(heading) === 1 && heading.textLength < MAX_LOGO_LENGTH);
}

function wordsOf(text: string): Set<string> {
  return new Set(text.toLowerCase().match(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[\p{L}\p{N}]+/gu));
}

function likeness(first: Set<string>, second: Set<string>): number {
  let common = 0;
  for (const word of first) if (second.has(word)) common++;
  return (2 * common) / (first.size + second.size || 1);
}

function longestPart(title: string): string {
  return title.split(SEPARATOR).reduce((longest, part) => (part.length > longest.length ? part : longest));
}

/** Cuts the site's name from either end. */
function withoutSite(title: string, sites: Set<string>): string {
  const isSite = (part: string): boolean => sites.has(squash(part));
  if (title.length > MAX_TITLE_LENGTH) return title;
  for (const { 0: separator, index } of title.matchAll(SEPARATOR)) {
    const [before, after] = [title.slice(0, index), title.slice(index + separator.length)];
    if (isSite(after) || isSite(after.split(SEPARATOR)[0])) return before;
    if (isSite(before)) return after;
  }
  return title;
}

/** With no site name to go by, a short last part is taken for one. */
function withoutSuffix(title: string): string {
  if (title.includes("|"))
    return title
      .split("|")
      .reduce((longest, part) => (part.length > longest.length * LATER_PART_RATIO ? part : longest))
      .trim();
  const last = [...title.matchAll(SEPARATOR)].at(-1);
  const suffix = last ? title.slice(last.index + last[0].length) : "";
  return last && wordsOf(suffix).size <= MAX_SITE_WORDS && suffix.length < last.index
    ? title.slice(0, last.index)
    : title;
}
