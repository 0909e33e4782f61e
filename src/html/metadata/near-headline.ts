import {
  closest,
  collapseSpace,
  commonAncestor,
  contains,
  type HtmlNode,
  type HtmlPage,
  isNode,
  lengthOf,
  namesOf,
  rawText,
  TEXTLESS_TAGS,
} from "../markup/node.ts";

const OTHER_CONTENT = /comment|kommentar|related|sidebar|recent|popular|teaser|footer-|site-footer|disqus/i;
/** How many elements before and after the headline can be part of its dateline. */
const BEFORE = 25;
const AFTER = 90;
const BESIDE_HEADLINE = 15;
const MAX_LINE_LENGTH = 160;
/** A dateline usually follows its headline, so an element before it counts as this many times further away. */
const BEFORE_PENALTY = 4;

/** Nearest to the headline first, without those that belong to comments or to other articles. */
export function byNearness(nodes: HtmlNode[], headline: HtmlNode | undefined): HtmlNode[] {
  const origin = headline?.index ?? 0;
  const distance = ({ index }: HtmlNode): number =>
    index < origin ? (origin - index) * BEFORE_PENALTY : index - origin;
  return nodes
    .filter((node) => !isInOtherContent(node, origin) || (headline && isBeside(node, headline)))
    .sort((a, b) => distance(a) - distance(b));
}

/** The short lines of text around the headline, nearest first. */
export function linesNear(
  page: HtmlPage,
  headline: HtmlNode | undefined,
  admits?: (node: HtmlNode) => boolean,
): string[] {
  if (!headline) return [];
  const around = page.nodes.slice(Math.max(0, headline.index - BEFORE), headline.lastIndex + AFTER);
  const holders = around.filter((node) => !contains(headline, node) && holdsLines(node) && (admits?.(node) ?? true));
  return byNearness(holders, headline).flatMap(linesOf);
}

/** An element's short lines, without those of the blocks in it. */
export function linesOf(node: HtmlNode): string[] {
  const parts = node.children.map((child) => {
    if (!isNode(child)) return collapseSpace(child);
    if (child.isBlock || child.tag === "br") return "\n";
    return TEXTLESS_TAGS.has(child.tag) ? "" : collapseSpace(rawText(child));
  });
  const lines = parts.join("").split("\n");
  return lines.filter((line) => line.length <= MAX_LINE_LENGTH).flatMap((line) => collapseSpace(line).trim() || []);
}

function holdsLines(node: HtmlNode): boolean {
  if (!node.textLength || TEXTLESS_TAGS.has(node.tag)) return false;
  return node.isBlock || node.parent?.tag !== "p" || node.parent.textLength <= MAX_LINE_LENGTH;
}

/** Just under the headline, an element is the article's whatever it is called. */
function isBeside(node: HtmlNode, headline: HtmlNode): boolean {
  if (node.index < headline.index || node.index - headline.index > BESIDE_HEADLINE) return false;
  const { children, textLength } = commonAncestor(headline, node);
  const others = children
    .filter(isNode)
    .filter((child) => child.index <= headline.index || child.lastIndex >= node.index);
  return textLength - lengthOf(others) <= MAX_LINE_LENGTH;
}

function isInOtherContent(node: HtmlNode, origin: number): boolean {
  const holdsHeadline = (outer: HtmlNode): boolean => outer.index <= origin && origin <= outer.lastIndex;
  const isOther = (outer: HtmlNode): boolean => outer.tag === "nav" || OTHER_CONTENT.test(namesOf(outer));
  const found = closest(node, (outer) => holdsHeadline(outer) || outer.tag === "body" || isOther(outer));
  return found !== null && !holdsHeadline(found) && found.tag !== "body";
}
