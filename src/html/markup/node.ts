export type Attributes = Record<string, string | undefined>;
export type HtmlChild = HtmlNode | string;

/** An element, far lighter than a DOM's. Tag and attribute names are in lower case. */
export interface HtmlNode {
  tag: string;
  attributes: Attributes;
  children: HtmlChild[];
  parent: HtmlNode | null;
  /** In a parsed page, its place in `HtmlPage.nodes`. Its descendants follow it, up to `lastIndex`. */
  index: number;
  lastIndex: number;
  /** Whether it is a block or holds one. */
  isBlock: boolean;
  /** The characters of text inside it, and those of them that are inside links. */
  textLength: number;
  linkLength: number;
}

/** Never changed once parsed, so that every field of every request can read it. */
export interface HtmlPage {
  html: HtmlNode;
  /** Holds the elements of the head too. */
  body: HtmlNode;
  /** In document order. */
  nodes: HtmlNode[];
  /** Whether it loads MathJax or KaTeX, which would turn the TeX in its text into formulas. */
  typesetsTex: boolean;
}

export function tagSet(tags: string): ReadonlySet<string> {
  return new Set(tags.split(/\s+/));
}

export const HEADING_TAGS = tagSet("h1 h2 h3 h4 h5 h6");
export const VOID_TAGS = tagSet("area base br col embed frame hr img input link meta param source track wbr");
export const BLOCK_TAGS = tagSet(`address article aside blockquote body caption center dd details dialog dir div dl dt
  fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 header hgroup hr legend li main menu nav ol p pre section
  summary table tbody td tfoot th thead tr ul`);
/** Their content is data, a reading aid or a control's state, never part of the page's text. */
export const TEXTLESS_TAGS = tagSet("annotation audio datalist noscript rp rt script select textarea title video");

/** Its place and measures are filled in when the page is complete. */
export function createNode(tag: string, attributes: Attributes = {}): HtmlNode {
  const isBlock = BLOCK_TAGS.has(tag);
  return {
    tag,
    attributes,
    children: [],
    parent: null,
    index: -1,
    lastIndex: -1,
    isBlock,
    textLength: 0,
    linkLength: 0,
  };
}

export function isNode(child: HtmlChild | undefined): child is HtmlNode {
  return typeof child === "object";
}

export function isLink(node: HtmlNode): boolean {
  return node.tag === "a" && node.attributes.href !== undefined;
}

export function contains(outer: HtmlNode, inner: HtmlNode): boolean {
  return outer.index <= inner.index && inner.index <= outer.lastIndex;
}

export function closest(node: HtmlNode | null, matches: (node: HtmlNode) => boolean): HtmlNode | null {
  let candidate = node;
  while (candidate && !matches(candidate)) candidate = candidate.parent;
  return candidate;
}

export function findDescendant(node: HtmlNode, matches: (node: HtmlNode) => boolean): HtmlNode | undefined {
  for (const child of node.children) {
    if (!isNode(child)) continue;
    const found = matches(child) ? child : findDescendant(child, matches);
    if (found) return found;
  }
  return undefined;
}

/** The class and id, which is where authors say what an element is for. */
export function namesOf({ attributes }: HtmlNode): string {
  return attributes.id ? `${attributes.class ?? ""} ${attributes.id}` : (attributes.class ?? "");
}

export function lengthOf(nodes: HtmlNode[]): number {
  return nodes.reduce((sum, node) => sum + node.textLength, 0);
}

export function commonAncestor(first: HtmlNode, second: HtmlNode): HtmlNode {
  return closest(first, (node) => contains(node, second)) ?? first;
}

export function linkDensity(node: HtmlNode): number {
  return node.linkLength / (node.textLength || 1);
}

export function collapseSpace(text: string): string {
  return text.replace(/\s{2,}|[^\S ]/g, " ");
}

/** The text as written, with a line end for each `br` and after each block. */
export function rawText(node: HtmlNode, innerText: (child: HtmlNode) => string = rawText): string {
  let text = "";
  let afterBlock = false;
  let atLineStart = true;
  for (const child of node.children) {
    if (isNode(child) && TEXTLESS_TAGS.has(child.tag)) continue;
    const part = !isNode(child) ? child : child.tag === "br" ? "\n" : innerText(child);
    const isBlock = isNode(child) && BLOCK_TAGS.has(child.tag);
    if ((isBlock || afterBlock) && !atLineStart && part && !part.startsWith("\n")) text += "\n";
    text += part;
    afterBlock = isBlock || (afterBlock && !part);
    if (part) atLineStart = part.endsWith("\n");
  }
  return text;
}

/** The text on one line. */
export function textOf(node: HtmlNode): string {
  return collapseSpace(rawText(node)).trim();
}
