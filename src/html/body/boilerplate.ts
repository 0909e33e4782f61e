import { anyOf } from "../any-of.ts";
import { findDescendant, HEADING_TAGS, type HtmlNode, type HtmlPage, isLink, isNode, textOf } from "../markup/node.ts";
import { isDataTable } from "../read/data-table.ts";
import { LIST_TAGS } from "../read/read-list.ts";
import { leaveOut, type Survey } from "./measure.ts";
import type { IsSitePage } from "./site-page.ts";

const PUNCTUATION = String.raw`[^\p{L}\d]{0,4}`;
const LABELS = String.raw`
  ad(?:vertisements?)?, sponsored(?: content| links?)?, anzeige, werbung, publicidade?, publicité, pubblicità, реклама,
  (?:story|article|content) continues.{0,30}, (?:continue reading|scroll to continue).{0,20}, loading, close,
  (?:show|hide) caption, share(?: this(?: \w+)?| on \w+)?, teilen, tweet, print, save, subscribe, like this,
  copy(?: code| link)?, copied, back to top, read more, (?:table of )?contents, on this page, in this article,
  \d+ min(?:ute)?s? read, (?:\d+|no) comments?, image \d+ of \d+`;
const POINTERS = String.raw`
  related(?: \w+)?, (?:also|must) (?:read|see|watch), (?:read|see|watch)(?: also| more| next| this)?, more,
  recommended(?: \w+)?, (?:up )?next, previous,
  .{0,12}\b(?:auch|aussi|también|também|anche|juga)(?: \w+)?, читайте также`;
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

/** What is left of an element. */
interface Content {
  text: number;
  links: number;
  /** Paragraphs, headings and lists. */
  blocks: number;
  /** Whether one of those is a table, a listing or a sentence outside links. */
  hasText: boolean;
  /** Whether it is one paragraph or heading. */
  isLine: boolean;
}

/** Leaves out the body's labels, its pointers to other pages and its boxes of such links, from the inside out. */
export function dropBoilerplate(page: HtmlPage, body: HtmlNode, survey: Survey, isSitePage: IsSitePage): void {
  const { text, links, dropped } = survey;

  function citesAnything({ index, lastIndex }: HtmlNode): boolean {
    for (let at = index; at <= lastIndex; at++) {
      const node = page.nodes[at];
      if (dropped[at] || !node.linkLength) at = node.lastIndex;
      else if (isLink(node) && !isSitePage(node.attributes.href ?? "")) return true;
    }
    return false;
  }

  function ruleAgainst(node: HtmlNode, content: Content): string | undefined {
    const { isLine } = content;
    const density = content.links / content.text;
    if (isLine && content.text <= MAX_LABEL_LENGTH && LABEL.test(textOf(node)))
      return "labels a control or an advertisement";
    if (isLine && content.text <= MAX_POINTER_LENGTH && density > POINTER_DENSITY && POINTER.test(textOf(node))) {
      return "points to another article";
    }
    // A plain list of short links is a part of the text, such as an index of functions.
    const isIndex = !isLine && content.blocks === 1 && content.text < itemCount(node) * MIN_HEADLINE_LENGTH;
    const isBox = density > LINK_BOX_DENSITY && !content.hasText && !isIndex;
    const isLinks = isLine ? density > LINK_ONLY_DENSITY && !isHeading(node) : isBox;
    return isLinks && !citesAnything(node) ? "only links to the site's other pages" : undefined;
  }

  function prune(node: HtmlNode): Content {
    const content = { text: text[node.index], links: links[node.index], blocks: 0, hasText: false, isLine: true };
    if (node.tag === "pre" || (node.tag === "table" && isDataTable(node)))
      return { ...content, blocks: 1, hasText: true, isLine: false };
    let [ownText, ownLinks] = [content.text, content.links];
    for (const child of node.children) {
      if (!isNode(child) || !child.isBlock || dropped[child.index] || !text[child.index]) continue;
      const inner = prune(child);
      const rule =
        isItem(node) || child.tag === "li" || child.tag === "dt" || !inner.text ? undefined : ruleAgainst(child, inner);
      if (rule) leaveOut(survey, child, rule);
      ownText -= text[child.index];
      ownLinks -= links[child.index];
      content.text -= text[child.index] - (rule ? 0 : inner.text);
      content.links -= links[child.index] - (rule ? 0 : inner.links);
      if (rule || !inner.text) continue;
      content.blocks += inner.blocks;
      content.hasText ||= inner.hasText;
      content.isLine &&= inner.isLine;
    }
    const isList = LIST_TAGS.has(node.tag);
    content.blocks = isList ? 1 : content.blocks + Number(ownText > 0);
    content.hasText ||= (isList ? content.text - content.links : ownText - ownLinks) >= MAX_LABEL_LENGTH;
    content.isLine &&= content.blocks === 1 && !isList && node.tag !== "blockquote";
    return content;
  }

  prune(body);
}

function isItem({ tag }: HtmlNode): boolean {
  return tag === "li" || tag === "dd";
}

function isHeading(node: HtmlNode): boolean {
  return HEADING_TAGS.has(node.tag) || findDescendant(node, ({ tag }) => HEADING_TAGS.has(tag)) !== undefined;
}

function itemCount(node: HtmlNode): number {
  return node.children
    .filter(isNode)
    .reduce((count, child) => count + Number(child.tag === "li") + itemCount(child), 0);
}
