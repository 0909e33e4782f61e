import { enforceLimit, type Limits } from "../../model/limits.ts";
import {
  type Attributes,
  BLOCK_TAGS,
  createNode,
  HEADING_TAGS,
  type HtmlNode,
  type HtmlPage,
  isLink,
  isNode,
  TEXTLESS_TAGS,
  tagSet,
  VOID_TAGS,
} from "./node.ts";

/** A start tag ends the outermost open element named in `ends`, looking no further out than `within`. */
interface ImpliedEnd {
  ends: ReadonlySet<string>;
  within: ReadonlySet<string>;
}

const CELL_SCOPE = tagSet("table td th caption");
const TABLE_SCOPE = tagSet("table");
const NO_SCOPE = new Set<string>();
const TABLE_PARTS = tagSet("table caption colgroup thead tbody tfoot tr td th");
const PARAGRAPH_END: ImpliedEnd = { ends: tagSet("p"), within: tagSet("table td th caption button object noscript") };
const IMPLIED_ENDS = new Map(
  [
    ["li", "li", "ul ol menu table blockquote section article"],
    ["dd dt", "dd dt", "dl table"],
    ["td th", "td th", "tr table"],
    ["tr", "tr td th caption colgroup", "table"],
    ["thead tbody tfoot", "thead tbody tfoot tr td th caption colgroup", "table"],
    ["a", "a", "table div li section article"],
    ["option", "option", "select datalist"],
    ["button", "button", "table"],
    ["rt rp", "rt rp", "ruby"],
  ].flatMap(([starts, ends, within]) =>
    starts.split(" ").map((tag): [string, ImpliedEnd] => [tag, { ends: tagSet(ends), within: tagSet(within) }]),
  ),
);

/** Builds a tree from tags and text, supplying the tags that HTML lets authors leave out. */
export class TreeBuilder {
  readonly #limits: Limits;
  readonly #html = createNode("html");
  readonly #body = createNode("body");
  readonly #nodes: HtmlNode[] = [];
  readonly #open: HtmlNode[] = [];
  /** How many elements of each tag are open, which saves looking for one that is not. */
  readonly #openCounts = new Map<string, number>();
  #openLinks = 0;
  #current = this.#html;

  constructor(limits: Limits) {
    this.#limits = limits;
    this.#register(this.#html);
    this.#append(this.#body);
    this.#current = this.#body;
  }

  isOpen(tag: string): boolean {
    return Boolean(this.#openCounts.get(tag));
  }

  startTag(tag: string, attributes: Attributes): void {
    if (tag === "head") return;
    if (tag === "html" || tag === "body") {
      const node = tag === "html" ? this.#html : this.#body;
      node.attributes = { ...attributes, ...node.attributes };
      return;
    }
    this.#closeImplied(IMPLIED_ENDS.get(tag));
    if (this.isOpen("p") && BLOCK_TAGS.has(tag)) this.#closeImplied(PARAGRAPH_END);
    if (HEADING_TAGS.has(tag) && HEADING_TAGS.has(this.#current.tag)) this.#closeFrom(this.#open.length - 1);

    const node = createNode(tag, attributes);
    this.#append(node);
    if (VOID_TAGS.has(tag)) {
      this.#current.isBlock ||= node.isBlock;
      return;
    }
    enforceLimit(this.#limits, "maxMarkupDepth", this.#open.push(node), "The nesting of the HTML");
    this.#openCounts.set(tag, (this.#openCounts.get(tag) ?? 0) + 1);
    if (isLink(node)) this.#openLinks++;
    this.#current = node;
  }

  endTag(written: string): void {
    const tag = HEADING_TAGS.has(written) && HEADING_TAGS.has(this.#current.tag) ? this.#current.tag : written;
    if (!this.isOpen(tag)) {
      if (tag === "br" || tag === "p") this.startTag(tag, {});
      if (tag === "p") this.endTag(tag);
      return;
    }
    // A stray end tag reaches neither out of a table's cell nor, if it is inline, out of a block.
    const isInline = !BLOCK_TAGS.has(tag) && !TEXTLESS_TAGS.has(tag) && tag !== "a" && tag !== "button";
    const scope = tag === "table" ? NO_SCOPE : TABLE_PARTS.has(tag) ? TABLE_SCOPE : CELL_SCOPE;
    for (let depth = this.#open.length - 1; depth >= 0; depth--) {
      const openTag = this.#open[depth].tag;
      if (openTag === tag) this.#closeFrom(depth);
      if (openTag === tag || scope.has(openTag) || (isInline && openTag === "li")) return;
    }
  }

  text(text: string): void {
    const { children, tag } = this.#current;
    const last = children.at(-1);
    const length = text.trim().length;
    const startsBlock = isNode(last) ? BLOCK_TAGS.has(last.tag) : last === undefined && BLOCK_TAGS.has(tag);
    if (length === 0 && startsBlock && !this.isOpen("pre")) return;
    if (typeof last === "string") children[children.length - 1] = last + text;
    else children.push(text);
    this.#current.textLength += length;
    if (this.#openLinks) this.#current.linkLength += length;
  }

  finish(): HtmlPage {
    this.#closeFrom(0);
    this.#seal(this.#body);
    this.#seal(this.#html);
    return { html: this.#html, body: this.#body, nodes: this.#nodes };
  }

  #register(node: HtmlNode): void {
    node.index = this.#nodes.push(node) - 1;
    node.lastIndex = node.index;
    enforceLimit(this.#limits, "maxHtmlElements", node.index, "The number of elements in the HTML");
  }

  #append(node: HtmlNode): void {
    this.#register(node);
    node.parent = this.#current;
    this.#current.children.push(node);
  }

  #closeImplied(rule: ImpliedEnd | undefined): void {
    if (!rule) return;
    let outermost = this.#open.length;
    for (let depth = outermost - 1; depth >= 0 && !rule.within.has(this.#open[depth].tag); depth--) {
      if (rule.ends.has(this.#open[depth].tag)) outermost = depth;
    }
    this.#closeFrom(outermost);
  }

  #closeFrom(depth: number): void {
    while (this.#open.length > depth) {
      const node = this.#current;
      this.#open.pop();
      this.#openCounts.set(node.tag, (this.#openCounts.get(node.tag) ?? 1) - 1);
      if (isLink(node)) this.#openLinks--;
      this.#seal(node);
      this.#current = node.parent ?? this.#body;
    }
  }

  #seal(node: HtmlNode): void {
    node.lastIndex = this.#nodes.length - 1;
    if (!node.parent || TEXTLESS_TAGS.has(node.tag)) return;
    node.parent.isBlock ||= node.isBlock;
    node.parent.textLength += node.textLength;
    node.parent.linkLength += node.linkLength;
  }
}
