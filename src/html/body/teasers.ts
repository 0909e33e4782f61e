import {
  closest,
  findDescendant,
  HEADING_TAGS,
  type HtmlChild,
  type HtmlNode,
  isLink,
  isNode,
  linkDensity,
  textOf,
} from "../markup/node.ts";
import type { IsSitePage } from "./site-page.ts";

/** Numbered cards are the entries of a ranking. */
const LIST_NUMBER = /^#?\d+[.)]/;
const ONWARD = /^\W*(?:read (?:more|on)|continue|full story|more|mehr|weiter\w*|(?:lire|leer|leia|leggi) .*)\W*$/i;
const TEXT_TAG = /^(?:h[1-6]|p)$/;
const MIN_HEADLINE_LENGTH = 25;
const MAX_TEASER_LENGTH = 700;
const MIN_TITLE_LENGTH = 15;
const LINK_ONLY_DENSITY = 0.9;
const MIN_TEASERS = 2;
/** It takes more cards to tell when their titles are not links. */
const MIN_UNTITLED_TEASERS = 3;
const MIN_RUN_LINKS = 3;

/** The children of an element that are cards for other pages of the site, each a title and a link with a few words. */
export function teasersIn(parent: HtmlNode, isSitePage: IsSitePage): HtmlNode[] {
  if (!parent.isBlock || parent.children.length < MIN_TEASERS) return [];
  const cards = parent.children.filter(isCard);
  if (cards.length < MIN_TEASERS) return [];
  const leadsAway = (link: HtmlNode): boolean =>
    isLink(link) && !link.attributes.href?.includes("#") && isSitePage(link.attributes.href ?? "");
  const isLinkedTitle = (node: HtmlNode): boolean => {
    if (node.textLength < MIN_TITLE_LENGTH || linkDensity(node) < LINK_ONLY_DENSITY) return false;
    if (!isTitle(node) || LIST_NUMBER.test(textOf(node))) return false;
    const link = isLink(node) ? node : findDescendant(node, isLink);
    return link === undefined || leadsAway(link);
  };
  const leadsOn = (card: HtmlNode): boolean => {
    if (card.tag === "article")
      return Boolean(
        findDescendant(card, (node) => node.textLength >= MIN_HEADLINE_LENGTH && isTitle(node)) &&
          findDescendant(card, leadsAway),
      );
    return (
      card.linkLength > 0 &&
      Boolean(findDescendant(card, (link) => (isOwnLine(link) || isOnward(link)) && leadsAway(link)))
    );
  };
  const titled = new Set(cards.filter((card) => card.linkLength > 0 && findDescendant(card, isLinkedTitle)));
  const teasers = cards.filter((card) => titled.has(card) || leadsOn(card));
  if (teasers.length >= MIN_UNTITLED_TEASERS) return teasers;
  return titled.size >= MIN_TEASERS ? [...titled] : [];
}

function isCard(child: HtmlChild): child is HtmlNode {
  return (
    isNode(child) &&
    child.isBlock &&
    child.textLength > 0 &&
    child.textLength <= MAX_TEASER_LENGTH &&
    !TEXT_TAG.test(child.tag)
  );
}

function isTitle({ tag, attributes }: HtmlNode): boolean {
  return HEADING_TAGS.has(tag) || /title|headline/i.test(attributes.class ?? "");
}

function isOnward(link: HtmlNode): boolean {
  return link.tag === "a" && link.textLength < MIN_HEADLINE_LENGTH && ONWARD.test(textOf(link));
}

/** Whether a link starts a card, with a block of words after it. */
function isOwnLine(link: HtmlNode): boolean {
  if (!isLink(link) || link.textLength < MIN_HEADLINE_LENGTH || link.parent?.tag !== "div") return false;
  const [first, second] = link.parent.children.filter((child) => (isNode(child) ? child.textLength : child.trim()));
  return first === link && isNode(second) && second.isBlock;
}

/** Titles of other pages with no words between them, which a sentence shows only in a pop-up. */
export function isRunOfLinks(node: HtmlNode): boolean {
  if (node.isBlock || node.linkLength < MIN_RUN_LINKS * MIN_TITLE_LENGTH) return false;
  const links = node.children.filter(isNode).filter(isLink);
  if (!links.some(({ textLength }) => textLength >= MIN_HEADLINE_LENGTH)) return false;
  if (links.length < MIN_RUN_LINKS || node.textLength - node.linkLength >= links.length - 1) return false;
  const line = closest(node, ({ isBlock }) => isBlock);
  return line !== null && line.textLength > line.linkLength + MIN_TITLE_LENGTH;
}
