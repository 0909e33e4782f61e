import { enforceLimit, type Limits } from "../../model/limits.ts";
import {
  type Attributes,
  BLOCK_TAGS,
  createNode,
  HEADING_TAGS,
  type HtmlNode,
  type HtmlPage,
  isNode,
  TEXTLESS_TAGS,
  VOID_TAGS,
} from "./node.ts";
import { numberNodes } from "./number-nodes.ts";
import {
  CELL_SCOPE,
  END_SCOPES,
  FORMATTING_SCOPE,
  FORMATTING_TAGS,
  IMPLIED_ENDS,
  type ImpliedEnd,
  PARAGRAPH_END,
} from "./tag-rules.ts";

/** More of one tag add nothing, and pages that never close theirs would nest without end. */
const MAX_ALIKE = 3;

/** Builds a tree from tags and text, supplying and untangling tags much as a browser does. */
export class TreeBuilder {
  readonly #limits: Limits;
  readonly #html = createNode("html");
  readonly #body = createNode("body");
  readonly #open: HtmlNode[] = [];
  /** How many elements of each tag are open, which saves looking for one that is not. */
  readonly #openCounts = new Map<string, number>();
  /** The formatting elements that have had no end tag, and those outside each open cell. */
  #formatting: HtmlNode[] = [];
  readonly #outerFormatting: HtmlNode[][] = [];
  readonly #slots = new Map<string | undefined, HtmlNode>();
  #isFormattingCut = false;
  #current = this.#body;
  #count = 1;

  constructor(limits: Limits) {
    this.#limits = limits;
    this.#html.children.push(this.#body);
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
    const slot = tag === "div" && attributes.hidden !== undefined && this.#takeSlot(attributes.id);
    if (slot) {
      this.#enter(slot);
      return;
    }
    const node = createNode(tag, attributes);
    if (tag === "a") this.#endFormatting(tag);
    this.#closeImplied(IMPLIED_ENDS.get(tag));
    if (!node.isBlock) this.#resumeFormatting();
    else if (this.isOpen("p")) this.#closeImplied(PARAGRAPH_END);
    if (HEADING_TAGS.has(tag) && HEADING_TAGS.has(this.#current.tag)) this.#closeFrom(this.#open.length - 1);

    this.#append(node);
    if (VOID_TAGS.has(tag)) return;
    this.#enter(node);
    if (FORMATTING_TAGS.has(tag)) this.#startFormatting(node);
    else if (FORMATTING_SCOPE.has(tag)) {
      this.#outerFormatting.push(this.#formatting);
      this.#formatting = [];
    }
  }

  /** Keeps a place for content that a server streams later, in a hidden `div` with this id. */
  reserve(id: string): void {
    const slot = createNode("div");
    this.#append(slot);
    this.#slots.set(id, slot);
  }

  endTag(written: string): void {
    if (FORMATTING_TAGS.has(written) && this.#endFormatting(written)) return;
    const tag = HEADING_TAGS.has(written) ? (this.#open.findLast(isHeading)?.tag ?? written) : written;
    if (!this.isOpen(tag)) {
      if (tag === "br" || tag === "p") this.startTag(tag, {});
      if (tag === "p") this.endTag(tag);
      return;
    }
    // A stray end tag reaches neither out of a table's cell nor, if it is inline, out of a list item.
    const isInline = !BLOCK_TAGS.has(tag) && !TEXTLESS_TAGS.has(tag) && tag !== "button";
    const scope = END_SCOPES.get(tag) ?? CELL_SCOPE;
    for (let depth = this.#open.length - 1; depth >= 0; depth--) {
      const openTag = this.#open[depth].tag;
      if (openTag === tag) this.#closeFrom(depth);
      if (openTag === tag || scope.has(openTag) || (isInline && openTag === "li")) return;
    }
  }

  text(text: string): void {
    const isBlank = !/\S/.test(text);
    if (!isBlank && !TEXTLESS_TAGS.has(this.#current.tag)) this.#resumeFormatting();
    const { children, isBlock } = this.#current;
    const last = children.at(-1);
    const startsBlock = isNode(last) ? last.isBlock : last === undefined && isBlock;
    if (isBlank && startsBlock && !this.isOpen("pre")) return;
    if (typeof last === "string") children[children.length - 1] = last + text;
    else children.push(text);
  }

  finish(): Omit<HtmlPage, "typesetsTex"> {
    return { html: this.#html, body: this.#body, nodes: numberNodes(this.#html, this.#limits) };
  }

  #takeSlot(id: string | undefined): HtmlNode | undefined {
    const slot = this.#formatting.length === 0 ? this.#slots.get(id) : undefined;
    this.#slots.delete(id);
    return slot;
  }

  #append(node: HtmlNode): void {
    enforceLimit(this.#limits, "maxHtmlElements", ++this.#count, "The number of elements in the HTML");
    this.#current.children.push(node);
  }

  #enter(node: HtmlNode): void {
    enforceLimit(this.#limits, "maxMarkupDepth", this.#open.push(node), "The nesting of the HTML");
    this.#openCounts.set(node.tag, (this.#openCounts.get(node.tag) ?? 0) + 1);
    this.#current = node;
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
      const { tag } = this.#current;
      this.#open.pop();
      this.#openCounts.set(tag, (this.#openCounts.get(tag) ?? 1) - 1);
      if (FORMATTING_SCOPE.has(tag)) this.#formatting = this.#outerFormatting.pop() ?? [];
      this.#current = this.#open.at(-1) ?? this.#body;
    }
    this.#isFormattingCut = this.#formatting.length > 0;
  }

  #startFormatting(node: HtmlNode): void {
    const alike = this.#formatting.filter(({ tag }) => tag === node.tag);
    if (alike.length >= MAX_ALIKE) this.#formatting.splice(this.#formatting.indexOf(alike[0]), 1);
    this.#formatting.push(node);
  }

  #resumeFormatting(): void {
    if (!this.#isFormattingCut) return;
    this.#isFormattingCut = false;
    this.#formatting = this.#formatting.map((node) => {
      if (this.#open.lastIndexOf(node) >= 0) return node;
      const sequel = sequelOf(node);
      this.#append(sequel);
      this.#enter(sequel);
      return sequel;
    });
  }

  /** Tells whether there was such an element. Blocks that are open in it go on outside it: `<b>1<p>2</b>3</p>`. */
  #endFormatting(tag: string): boolean {
    const place = this.#formatting.findLastIndex((node) => node.tag === tag);
    if (place < 0) return false;
    const [element] = this.#formatting.splice(place, 1);
    const depth = this.#open.lastIndexOf(element);
    const inside = depth < 0 ? [] : this.#open.slice(depth + 1);
    if (depth < 0 || inside.some((node) => CELL_SCOPE.has(node.tag))) return true;
    this.#closeFrom(depth);
    const around = [element];
    let parent = element;
    for (const node of inside) {
      if (!node.isBlock) {
        if (this.#formatting.includes(node)) around.push(node);
        parent = node;
        continue;
      }
      // An open element is its parent's last child.
      parent.children.pop();
      this.#append(node);
      this.#enter(node);
      parent = wrapContent(node, around);
      this.#count += around.length;
    }
    return true;
  }
}

function isHeading({ tag }: HtmlNode): boolean {
  return HEADING_TAGS.has(tag);
}

/** Without the class and id, which say what the element was for where its author wrote it. */
function sequelOf({ tag, attributes: { href, style } }: HtmlNode): HtmlNode {
  return createNode(tag, { href, style });
}

/** Puts a block's content inside the given formatting, and returns the element that then holds it. */
function wrapContent(block: HtmlNode, formatting: HtmlNode[]): HtmlNode {
  const content = block.children;
  let holder = block;
  for (const sequel of formatting.map(sequelOf)) {
    holder.children = [sequel];
    holder = sequel;
  }
  holder.children = content;
  return holder;
}
