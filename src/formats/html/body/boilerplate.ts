import { findDescendant, HEADING_TAGS, type HtmlNode, isLink, isNode, linkDensity, textOf } from "../tree/node.ts";

function phrases(list: string, end: string): RegExp {
  return new RegExp(
    `^[^\\p{L}\\d]{0,4}(?:${list
      .trim()
      .split(/\s*,\s+/)
      .join("|")})${end}`,
    "iu",
  );
}

/** A whole line that only labels a control or an advertisement. */
const LABEL = phrases(
  `advertisements?, ad, sponsored(?: content| links?)?, anzeige, werbung, publicidade?, publicité, pubblicità, реклама, iklan,
  (?:story|article|content) continues.{0,30}, continue reading.{0,20}, scroll to continue.{0,20}, loading, close, (?:show|hide) caption,
  share(?: this| on)?(?: \\w+)?, teilen, tweet, print, save, subscribe, copy(?: code| link)?, copied, back to top, read more,
  (?:table of )?contents, on this page, in this article, \\d+ min(?:ute)?s? read, (?:\\d+|no) comments?, like this, image \\d+ of \\d+`,
  "[^\\p{L}\\d]{0,4}$",
);
/** Introduces a link to another article. */
const POINTER = phrases(
  `related(?: \\w+)?, (?:also|must) (?:read|see|watch), (?:read|see|watch) (?:also|more|next|this), read, watch, more, recommended(?: \\w+)?,
  further reading, don.t miss, up next, next, previous, lesen sie auch, mehr zum thema, auch interessant, (?:à )?lire aussi, lee también,
  leia (?:também|mais), leggi anche, baca juga, читайте также`,
  " ?[:|»>–—-]",
);
/** Heads what a site puts after an article. */
const AFTERWORD_HEADING = phrases(
  `related(?! work).{0,40}, you (?:may|might) (?:also )?.{0,30}, more (?:from|on|in|stories|news|like).{0,30}, recommended(?: for you| articles| posts| stories)?,
  (?:our )?(?:recent|latest|popular|similar|other) (?:posts|articles|stories|news|blogs), most (?:read|popular), (?:read|up) next, keep reading,
  about the authors?, leave a (?:comment|reply), (?:\\d+ )?comments, share this.{0,20}, ähnliche (?:artikel|beiträge), mehr zum thema`,
  "\\W{0,3}$",
);
/** A line at the end that is about the site or the reader, not the subject. */
const SIGN_OFF = new RegExp(
  [
    String.raw`^\W{0,2}(?:©|copyright\b|(?:tags?|tagged|filed under|posted in|categor(?:y|ies)|sources?|photos?|images?)\b ?\w* ?:)`,
    String.raw`^\W{0,2}(?:follow|subscribe|sign up|join our|like us|click here|have a tip|contact the)\b`,
    String.raw`all rights reserved|appeared first on|\b(?:our|the \w+) newsletters?\b|can be reached at|\bfollow .{0,40}\bon (?:twitter|facebook|instagram)`,
  ].join("|"),
  "i",
);
const DATELINE =
  /^(?:(?:written |posted )?by|von|par|por|published|posted|(?:last )?updated)\b(?!.*[.!?]$)|^.{0,20}\d.{0,12}\b20\d\d\b.{0,20}$/i;
const MAX_LABEL_LENGTH = 50;
const MAX_ASIDE_LENGTH = 300;
const MIN_PARAGRAPH_LENGTH = 100;
const MAX_AFTERWORD_LENGTH = 600;
const MIN_HEADLINE_LENGTH = 30;
const LINK_ONLY = 0.9;
/** Trimming an end stops at this share of the text, so that a poem or a list of links stays whole. */
const MAX_TRIMMED_SHARE = 0.25;

export type IsSameSite = (href: string) => boolean;

/** Whether the blocks that one container gave are a label, a pointer to another page or a box of links. */
export function isBoilerplate(blocks: HtmlNode[], container: HtmlNode, isSameSite: IsSameSite): boolean {
  const [first] = blocks;
  if (container.parent?.tag === "li" || container.parent?.tag === "dd") return false;
  if (blocks.length === 1 && (first.tag === "p" || HEADING_TAGS.has(first.tag))) return isAside(first, isSameSite);
  const length = lengthOf(blocks);
  const links = blocks.reduce((sum, block) => sum + block.linkLength, 0);
  if (!links || blocks.some(({ tag }) => tag === "table" || tag === "pre")) return false;
  const isLinkBox =
    links > length * 0.7 && blocks.every((block) => block.textLength - block.linkLength < MAX_LABEL_LENGTH);
  // A plain list of short links is a part of the text, such as an index of functions.
  const isIndex = blocks.length === 1 && first.textLength < first.children.length * MIN_HEADLINE_LENGTH;
  return isLinkBox && !isIndex && !blocks.some((block) => leadsOffSite(block, isSameSite));
}

/** Cuts the dateline before the first paragraph, and what the site adds after the last. */
export function trimBlocks(blocks: HtmlNode[]): HtmlNode[] {
  const budget = lengthOf(blocks) * MAX_TRIMMED_SHARE;
  const opening = blocks.slice(0, Math.max(0, blocks.findIndex(isSubstantial)));
  const dateline = new Set(opening.filter((block) => block.tag === "p" && DATELINE.test(textOf(block))));
  const kept = lengthOf([...dateline]) < budget ? blocks.filter((block) => !dateline.has(block)) : blocks;

  let end = kept.length;
  for (let index = kept.length - 1, length = 0; index > 0; index--) {
    const block = kept[index];
    length += block.textLength;
    if (length > budget || block.textLength > MAX_AFTERWORD_LENGTH) break;
    if (isAfterwordHeading(block) || (end === index + 1 && isSignOff(block))) end = index;
  }
  return kept.slice(0, end);
}

function lengthOf(blocks: HtmlNode[]): number {
  return blocks.reduce((sum, block) => sum + block.textLength, 0);
}

function isSubstantial(block: HtmlNode): boolean {
  return block.textLength >= MIN_PARAGRAPH_LENGTH && !HEADING_TAGS.has(block.tag) && block.tag !== "figure";
}

function leadsOffSite(block: HtmlNode, isSameSite: IsSameSite): boolean {
  return Boolean(
    findDescendant(block, (node) => isLink(node) && node.textLength > 0 && !isSameSite(node.attributes.href ?? "")),
  );
}

function isAside(block: HtmlNode, isSameSite: IsSameSite): boolean {
  if (!block.textLength || block.textLength > MAX_ASIDE_LENGTH) return false;
  if (block.textLength > MAX_LABEL_LENGTH && !block.linkLength) return false;
  const text = textOf(block);
  if (LABEL.test(text) || (linkDensity(block) > 0.4 && POINTER.test(text))) return true;
  return block.tag === "p" && linkDensity(block) > LINK_ONLY && !leadsOffSite(block, isSameSite);
}

function isAfterwordHeading(block: HtmlNode): boolean {
  if (block.textLength > MAX_LABEL_LENGTH || !(block.tag === "p" || HEADING_TAGS.has(block.tag))) return false;
  return AFTERWORD_HEADING.test(textOf(block));
}

function isSignOff(block: HtmlNode): boolean {
  if (HEADING_TAGS.has(block.tag) || block.tag === "hr") return true;
  if (block.tag !== "p" || block.textLength > MAX_ASIDE_LENGTH || !block.textLength) return false;
  return SIGN_OFF.test(textOf(block));
}
