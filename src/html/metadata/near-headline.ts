import { closest, type HtmlNode, type HtmlPage, isNode, namesOf, TEXTLESS_TAGS, textOf } from "../markup/node.ts";

const OTHER_CONTENT = /comment|kommentar|related|sidebar|recent|popular|teaser|footer-|site-footer|disqus/i;
/** How many elements before and after the headline can be part of its dateline. */
const BEFORE = 25;
const AFTER = 90;
const MAX_LINE_LENGTH = 160;
/** A dateline usually follows its headline, so an element before it counts as this many times further away. */
const BEFORE_PENALTY = 4;

/** Nearest to the headline first, without those that belong to comments or to other articles. */
export function byNearness(nodes: HtmlNode[], headline: HtmlNode | undefined): HtmlNode[] {
  const origin = headline?.index ?? 0;
  const distance = ({ index }: HtmlNode): number =>
    index < origin ? (origin - index) * BEFORE_PENALTY : index - origin;
  return nodes.filter((node) => !isInOtherContent(node, origin)).sort((a, b) => distance(a) - distance(b));
}

/** The short lines of text around the headline, nearest first. */
export function linesNear(page: HtmlPage, headline: HtmlNode | undefined): string[] {
  if (!headline) return [];
  const around = page.nodes.slice(Math.max(0, headline.index - BEFORE), headline.lastIndex + AFTER);
  const lines = around.filter((node) => node !== headline && isShortLine(node));
  return byNearness(lines, headline).map(textOf);
}

function isShortLine(node: HtmlNode): boolean {
  if (!node.textLength || node.textLength > MAX_LINE_LENGTH || TEXTLESS_TAGS.has(node.tag)) return false;
  const isInSentence = !node.isBlock && node.parent?.tag === "p" && node.parent.textLength > MAX_LINE_LENGTH;
  return !isInSentence && node.children.some((child) => !isNode(child) || !child.isBlock);
}

function isInOtherContent(node: HtmlNode, origin: number): boolean {
  const holdsHeadline = (outer: HtmlNode): boolean => outer.index <= origin && origin <= outer.lastIndex;
  const isOther = (outer: HtmlNode): boolean => outer.tag === "nav" || OTHER_CONTENT.test(namesOf(outer));
  const found = closest(node, (outer) => holdsHeadline(outer) || outer.tag === "body" || isOther(outer));
  return found !== null && !holdsHeadline(found) && found.tag !== "body";
}
