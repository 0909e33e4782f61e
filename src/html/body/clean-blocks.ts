import { readCodeBlock } from "../tree/code-block.ts";
import { cellsOf, isDataTable, rowsOf, spanOf } from "../tree/data-table.ts";
import {
  type Attributes,
  createNode,
  HEADING_TAGS,
  type HtmlChild,
  type HtmlNode,
  isNode,
  tagSet,
} from "../tree/node.ts";
import { addContent, addInline, type CleanContext, endsWithBreak, trimLine } from "./clean-inline.ts";
import { isPictureCaption } from "./picture-caption.ts";

export interface BlockContext extends CleanContext {
  /** How many lists, quotations and figures are open. */
  nesting: number;
  /** Judges the blocks that one container of the page gave. */
  isBoilerplate(blocks: HtmlNode[], container: HtmlNode): boolean;
}

/** Each level lengthens every line of Markdown inside it, so deeper ones are flattened. */
const MAX_NESTING = 12;
const MAX_BOILERPLATE_BLOCKS = 100;
const WRAPPING_TAGS = tagSet("blockquote figure dl");

/** A copy of an element's content in plain, allowed markup. Containers dissolve, and loose text becomes paragraphs. */
export function cleanBlocks(node: HtmlNode, context: BlockContext, blocks: HtmlNode[] = []): HtmlNode[] {
  let line: HtmlChild[] = [];
  for (const child of node.children) {
    const isBlock = isNode(child) && (child.isBlock || isPictureCaption(child));
    if (isBlock || (isNode(child) && child.tag === "br" && endsWithBreak(line))) {
      addParagraph(blocks, line, node);
      line = [];
    }
    if (!isBlock) addInline(line, child, context);
    else if (!context.isDropped(child)) addBlock(blocks, child, context);
  }
  addParagraph(blocks, line, node);
  return blocks;
}

export function addBlock(blocks: HtmlNode[], node: HtmlNode, context: BlockContext): HtmlNode[] {
  const start = blocks.length;
  const { tag } = node;
  if (tag === "hr") blocks.push(createNode("hr"));
  else if (tag === "pre") addFilled(blocks, cleanCode(node));
  else if (context.nesting >= MAX_NESTING) cleanBlocks(node, context, blocks);
  else if (tag === "ul" || tag === "ol") addFilled(blocks, cleanList(node, nested(context)));
  else if (tag === "table" && isDataTable(node)) blocks.push(cleanTable(node, context));
  else if (HEADING_TAGS.has(tag)) addFilled(blocks, createNode(tag, {}, trimLine(addContent([], node, context))));
  else if (WRAPPING_TAGS.has(tag)) addFilled(blocks, createNode(tag, {}, cleanBlocks(node, nested(context))));
  else if (tag === "dt" || tag === "dd") addFilled(blocks, cleanItem(tag, node, context));
  else if (isPictureCaption(node)) addFilled(blocks, cleanItem("figcaption", node, context));
  else cleanBlocks(node, context, blocks);
  if (blocks[start]?.index === -1) blocks[start].index = node.index;
  const count = blocks.length - start;
  if (count > 0 && count <= MAX_BOILERPLATE_BLOCKS && context.isBoilerplate(blocks.slice(start), node))
    blocks.length = start;
  return blocks;
}

/** A list item, cell or caption, which holds a lone paragraph's text directly. */
export function cleanItem(tag: string, node: HtmlNode, context: BlockContext, attributes: Attributes = {}): HtmlNode {
  const blocks = cleanBlocks(node, context);
  const isSimple = blocks[0]?.tag === "p" && blocks.slice(1).every((block) => block.tag === "ul" || block.tag === "ol");
  return createNode(tag, attributes, isSimple ? [...blocks[0].children, ...blocks.slice(1)] : blocks);
}

function nested(context: BlockContext): BlockContext {
  return { ...context, nesting: context.nesting + 1 };
}

function addFilled(blocks: HtmlNode[], block: HtmlNode): void {
  if (block.children.length) blocks.push(block);
}

function addParagraph(blocks: HtmlNode[], line: HtmlChild[], source: HtmlNode): void {
  if (!line.length) return;
  const paragraph = createNode("p", {}, trimLine(line));
  // The text of a block inside a link is still a link's, though the link itself is not kept.
  if (source.textLength && source.linkLength === source.textLength) paragraph.linkLength = paragraph.textLength;
  // Its place in the page, by which the opening is trimmed.
  paragraph.index = source.index;
  paragraph.lastIndex = source.lastIndex;
  addFilled(blocks, paragraph);
}

function cleanCode(pre: HtmlNode): HtmlNode {
  const { text, language } = readCodeBlock(pre);
  return createNode("pre", {}, text ? [createNode("code", language ? { "data-language": language } : {}, [text])] : []);
}

function cleanList(list: HtmlNode, context: BlockContext): HtmlNode {
  const items: HtmlNode[] = [];
  for (const child of list.children) {
    if (isNode(child) && context.isDropped(child)) continue;
    const isItem = isNode(child) && child.tag === "li";
    const item = cleanItem("li", isItem ? child : createNode("li", {}, [child]), context);
    // Editors write a nested list after its item, not inside it.
    const owner = isNode(child) && (child.tag === "ul" || child.tag === "ol") ? items.pop() : undefined;
    addFilled(items, owner ? createNode("li", {}, [...owner.children, ...item.children]) : item);
  }
  const { start } = list.attributes;
  return createNode(list.tag, list.tag === "ol" && start && /^\d{1,8}$/.test(start) ? { start } : {}, items);
}

function cleanTable(table: HtmlNode, outer: BlockContext): HtmlNode {
  const context = { ...outer, isBoilerplate: () => false };
  const captions = table.children.filter(isNode).filter((child) => child.tag === "caption");
  const rows = rowsOf(table)
    .filter((row) => !context.isDropped(row))
    .map((row) =>
      createNode(
        "tr",
        {},
        cellsOf(row).map((cell) => cleanCell(cell, context)),
      ),
    );
  return createNode("table", {}, [...captions.map((caption) => cleanItem("caption", caption, context)), ...rows]);
}

function cleanCell(cell: HtmlNode, context: BlockContext): HtmlNode {
  const attributes: Attributes = {};
  for (const name of ["colspan", "rowspan"] as const)
    if (spanOf(cell, name) > 1) attributes[name] = String(spanOf(cell, name));
  return cleanItem(cell.parent?.parent?.tag === "thead" ? "th" : cell.tag, cell, context, attributes);
}
