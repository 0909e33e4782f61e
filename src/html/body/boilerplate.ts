import { anyOf } from "../any-of.ts";
import { findDescendant, HEADING_TAGS, type HtmlNode, isLink, lengthOf, linkDensity, textOf } from "../tree/node.ts";
import type { IsSitePage } from "./site-page.ts";

const PUNCTUATION = String.raw`[^\p{L}\d]{0,4}`;
const LABELS = String.raw`
  advertisements?, ad, sponsored(?: content| links?)?, anzeige, werbung, publicidade?, publicité, pubblicità, реклама,
  iklan, (?:story|article|content) continues.{0,30}, (?:continue reading|scroll to continue).{0,20}, loading, close,
  (?:show|hide) caption, share(?: this(?: \w+)?| on \w+)?, teilen, tweet, print, save, subscribe, like this,
  copy(?: code| link)?, copied, back to top, read more, (?:table of )?contents, on this page, in this article,
  \d+ min(?:ute)?s? read, (?:\d+|no) comments?, image \d+ of \d+`;
const POINTERS = String.raw`
  related(?: \w+)?, (?:also|must) (?:read|see|watch), (?:read|see|watch) (?:also|more|next|this), read, watch, more,
  recommended(?: \w+)?, further reading, don.t miss, up next, next, previous, lesen sie auch, mehr zum thema,
  auch interessant, (?:à )?lire aussi, lee también, leia (?:também|mais), leggi anche, baca juga, читайте также`;
/** A whole line that only labels a control or an advertisement. */
const LABEL = new RegExp(`^${PUNCTUATION}${anyOf(LABELS)}${PUNCTUATION}$`, "iu");
/** Introduces a link to another article. */
const POINTER = new RegExp(`^${PUNCTUATION}${anyOf(POINTERS)} ?[:|»>–—-]`, "iu");

const MAX_LABEL_LENGTH = 50;
const MAX_POINTER_LENGTH = 300;
const MIN_HEADLINE_LENGTH = 30;
/** The share of the text that is in links. */
const POINTER_DENSITY = 0.4;
const LINK_BOX_DENSITY = 0.7;
const LINK_ONLY_DENSITY = 0.9;

/** Whether the blocks that one container gave are a label, a pointer to another page or a box of such links. */
export function isBoilerplate(blocks: HtmlNode[], container: HtmlNode, isSitePage: IsSitePage): boolean {
  if (container.parent?.tag === "li" || container.parent?.tag === "dd") return false;
  const [first] = blocks;
  const isLine = blocks.length === 1 && (first.tag === "p" || HEADING_TAGS.has(first.tag));
  if (isLine && isLabelOrPointer(first)) return true;
  const isLinks = isLine ? first.tag === "p" && linkDensity(first) > LINK_ONLY_DENSITY : isLinkBox(blocks);
  const isCitation = (node: HtmlNode): boolean =>
    isLink(node) && node.textLength > 0 && !isSitePage(node.attributes.href ?? "");
  return isLinks && !blocks.some((block) => findDescendant(block, isCitation));
}

function isLabelOrPointer(line: HtmlNode): boolean {
  if (line.textLength <= MAX_LABEL_LENGTH && LABEL.test(textOf(line))) return true;
  return line.textLength <= MAX_POINTER_LENGTH && linkDensity(line) > POINTER_DENSITY && POINTER.test(textOf(line));
}

function isLinkBox(blocks: HtmlNode[]): boolean {
  const [first] = blocks;
  // A plain list of short links is a part of the text, such as an index of functions.
  if (blocks.length === 1 && first.textLength < first.children.length * MIN_HEADLINE_LENGTH) return false;
  const isText = ({ tag, textLength, linkLength }: HtmlNode): boolean =>
    tag === "table" || tag === "pre" || textLength - linkLength >= MAX_LABEL_LENGTH;
  const links = blocks.reduce((sum, block) => sum + block.linkLength, 0);
  return links > lengthOf(blocks) * LINK_BOX_DENSITY && !blocks.some(isText);
}
