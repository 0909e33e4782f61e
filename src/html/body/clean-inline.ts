import { safeUrl } from "../../model/safe-url.ts";
import { formulaText } from "../tree/formula-text.ts";
import {
  collapseSpace,
  createNode,
  HEADING_TAGS,
  type HtmlChild,
  type HtmlNode,
  isNode,
  rawText,
  tagSet,
  textOf,
} from "../tree/node.ts";
import type { Footnotes } from "./footnotes.ts";
import { cleanImage } from "./image.ts";

export interface CleanContext {
  baseUrl: string | undefined;
  footnotes: Footnotes;
  isDropped(node: HtmlNode): boolean;
}

const INLINE_TAGS = tagSet("abbr b cite del em i ins mark q s small strong sub sup u");
const CODE_TAGS = tagSet("code kbd samp tt");
/** The sign beside a heading that links to it. */
const PERMALINK = /^[#¶§🔗\u200b]?$/u;

/** Adds a child's text-level markup to a line. Any other tag leaves only its content. */
export function addInline(line: HtmlChild[], child: HtmlChild, context: CleanContext): void {
  if (!isNode(child)) addText(line, child);
  else if (child.tag === "noscript") addFallbackImage(line, child, context);
  else if (context.isDropped(child)) return;
  else if (child.tag === "br") addBreak(line);
  else if (child.tag === "img") addImage(line, cleanImage(child, context.baseUrl));
  else if (child.tag === "math") addText(line, formulaText(child));
  else if (child.tag === "a") addLink(line, child, context);
  else if (CODE_TAGS.has(child.tag)) addCode(line, child);
  else if (INLINE_TAGS.has(child.tag)) addWrapped(line, child, context);
  else addContent(line, child, context);
}

export function addContent(line: HtmlChild[], node: HtmlNode, context: CleanContext): HtmlChild[] {
  if (node.isBlock) addText(line, " ");
  for (const child of node.children) addInline(line, child, context);
  if (node.isBlock) addText(line, " ");
  return line;
}

/** Without the spaces and line breaks at its ends. */
export function trimLine(line: HtmlChild[]): HtmlChild[] {
  const trimmed = line.slice(Math.max(0, line.findIndex(isVisible)), line.findLastIndex(isVisible) + 1);
  const [first, last] = [0, trimmed.length - 1];
  if (typeof trimmed[first] === "string") trimmed[first] = trimmed[first].trimStart();
  if (typeof trimmed[last] === "string") trimmed[last] = trimmed[last].trimEnd();
  return trimmed;
}

function isVisible(child: HtmlChild): boolean {
  return isNode(child) ? child.tag !== "br" : /[^\s\u200b]/.test(child);
}

function addText(line: HtmlChild[], written: string): void {
  const text = collapseSpace(written);
  const last = line.at(-1);
  if (typeof last !== "string") line.push(text);
  else if (last !== " " || text !== " ") line[line.length - 1] = last + text;
}

function addAll(line: HtmlChild[], content: HtmlChild[]): void {
  for (const child of content) {
    if (isNode(child)) line.push(child);
    else addText(line, child);
  }
}

function addWrapped(line: HtmlChild[], node: HtmlNode, context: CleanContext): void {
  const content = addContent([], node, context);
  const isNoteReference = content.some((child) => isNode(child) && child.attributes["data-footnote"]);
  if (content.some(isVisible) && !(node.tag === "sup" && isNoteReference)) line.push(createNode(node.tag, {}, content));
  else addAll(line, content);
}

function addLink(line: HtmlChild[], link: HtmlNode, context: CleanContext): void {
  const note = context.footnotes.references.get(link);
  if (note) {
    line.push(createNode("sup", { "data-footnote": String(note) }, [`[${note}]`]));
    return;
  }
  const isPermalink = link.textLength > 0 && link.textLength <= 2 && PERMALINK.test(textOf(link));
  if (isPermalink || context.footnotes.backLinks.has(link)) return;
  const content = addContent([], link, context);
  const href = safeUrl(link.attributes.href, context.baseUrl);
  const isOwnAnchor = HEADING_TAGS.has(link.parent?.tag ?? "") && link.attributes.href?.startsWith("#");
  if (href && !isOwnAnchor && content.some(isVisible)) line.push(createNode("a", { href }, content));
  else addAll(line, content);
}

/** Neighbours become one, since Markdown cannot tell where one code span ends and the next begins. */
function addCode(line: HtmlChild[], node: HtmlNode): void {
  const text = collapseSpace(rawText(node));
  const last = line.at(-1);
  if (!text.trim()) addText(line, text);
  else if (!isNode(last) || last.tag !== "code") line.push(createNode("code", {}, [text]));
  else {
    last.children[0] += text;
    last.textLength += text.length;
  }
}

export function endsWithBreak(line: HtmlChild[]): boolean {
  const last = line.at(line.at(-1) === " " ? -2 : -1);
  return isNode(last) && last.tag === "br";
}

function addBreak(line: HtmlChild[]): void {
  if (!endsWithBreak(line)) line.push(createNode("br"));
}

function addImage(line: HtmlChild[], image: HtmlNode | undefined): void {
  if (image) line.push(image);
}

/** Lazy loaders repeat an image in `noscript`, which is the only copy when the other has no address. */
function addFallbackImage(line: HtmlChild[], noscript: HtmlNode, context: CleanContext): void {
  const previous = line.slice(-2).findLast(isVisible);
  const image = noscript.children.find((child) => isNode(child) && child.tag === "img");
  if (isNode(image) && !(isNode(previous) && previous.tag === "img"))
    addImage(line, cleanImage(image, context.baseUrl));
}
