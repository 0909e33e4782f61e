import {
  closest,
  findDescendant,
  HEADING_TAGS,
  type HtmlNode,
  isLink,
  isNode,
  linkDensity,
  textOf,
} from "../markup/node.ts";
import type { IsSitePage } from "./site-page.ts";

/** Numbered cards are the entries of a ranking. */
const LIST_NUMBER = /^#?\d+[.)]/;
const MAX_TEASER_LENGTH = 700;
const MIN_TITLE_LENGTH = 15;
const LINK_ONLY_DENSITY = 0.9;
const MIN_TEASERS = 2;
const MIN_RUN_LINKS = 3;

/** The children of an element that are cards for other pages of the site, each a linked title with a few words. */
export function teasersIn(parent: HtmlNode, isSitePage: IsSitePage): HtmlNode[] {
  if (!parent.linkLength || !parent.isBlock || parent.children.length < MIN_TEASERS) return [];
  const isTitle = (node: HtmlNode): boolean => {
    if (node.textLength < MIN_TITLE_LENGTH || linkDensity(node) < LINK_ONLY_DENSITY) return false;
    if (!HEADING_TAGS.has(node.tag) && !/title|headline/i.test(node.attributes.class ?? "")) return false;
    if (LIST_NUMBER.test(textOf(node))) return false;
    const href = (isLink(node) ? node : findDescendant(node, isLink))?.attributes.href;
    return href === undefined || (!href.includes("#") && isSitePage(href));
  };
  const teasers = parent.children
    .filter(isNode)
    .filter(
      (child) =>
        child.isBlock && child.linkLength && child.textLength <= MAX_TEASER_LENGTH && !HEADING_TAGS.has(child.tag),
    )
    .filter((child) => findDescendant(child, isTitle));
  return teasers.length >= MIN_TEASERS ? teasers : [];
}

/** Titles of other pages with no words between them, which a sentence shows only in a pop-up. */
export function isRunOfLinks(node: HtmlNode): boolean {
  if (node.isBlock || node.linkLength < MIN_RUN_LINKS * MIN_TITLE_LENGTH) return false;
  const links = node.children.filter(isNode).filter((child) => isLink(child) && child.textLength >= MIN_TITLE_LENGTH);
  if (links.length < MIN_RUN_LINKS || node.textLength - node.linkLength >= links.length - 1) return false;
  const line = closest(node, ({ isBlock }) => isBlock);
  return line !== null && line.textLength > line.linkLength + MIN_TITLE_LENGTH;
}
