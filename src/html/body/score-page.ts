import { Readability } from "@mozilla/readability";
import { createDocument } from "../markup/dom.ts";
import {
  commonAncestor,
  HEADING_TAGS,
  type HtmlNode,
  isNode,
  namesOf,
  rawText,
  TEXTLESS_TAGS,
} from "../markup/node.ts";
import { isPictureCaption } from "../read/picture-caption.ts";
import type { Survey } from "./measure.ts";

/** Readability's time grows faster than depth and breadth do, and this much of a page shows where its body is. */
const MAX_DEPTH = 24;
const MAX_PARAGRAPHS = 400;
/** Readability scores no paragraph shorter than this. */
const MIN_PARAGRAPH_LENGTH = 25;
const MAX_HEADING_LENGTH = 300;
const CONTENT_NAME = /article|body|content|entry|main|post|text|blog|story/i;
/** A threshold of 1 stops its retries, which would only bring back furniture that the outline never had. */
const OPTIONS = {
  charThreshold: 1,
  disableJSONLD: true,
  keepClasses: true,
  serializer: (node: Node) => node as Element,
};

/** The element that holds all the paragraphs that Readability takes for the article. */
export function scorePage(root: HtmlNode, survey: Survey): HtmlNode | undefined {
  const outline = new Outline(survey);
  outline.fill(outline.document.body, root, 0);
  const content = new Readability(outline.document, OPTIONS).parse()?.content;
  const kept = [...(content?.getElementsByTagName("p") ?? [])].flatMap((p) => outline.sources.get(p) ?? []);
  return kept.length ? kept.reduce(commonAncestor) : undefined;
}

/** As little of a page as its scoring needs: the containers of prose, plain paragraphs, and the amount of link text. */
class Outline {
  readonly document = createDocument();
  readonly sources = new Map<Element, HtmlNode>();
  readonly #survey: Survey;

  constructor(survey: Survey) {
    this.#survey = survey;
  }

  fill(container: Element, node: HtmlNode, depth: number): void {
    const linkLength = this.#addContent(container, node, depth);
    if (linkLength < MIN_PARAGRAPH_LENGTH) return;
    this.#append(this.#append(container, "nav"), "a").textContent = "x".repeat(linkLength);
  }

  /** Returns the length of the links that it left out. */
  #addContent(container: Element, node: HtmlNode, depth: number): number {
    const { dropped, links, prose } = this.#survey;
    let line = "";
    let linkLength = 0;
    for (const child of node.children) {
      if (this.sources.size >= MAX_PARAGRAPHS) break;
      if (!isNode(child)) line += child;
      else if (dropped[child.index] || isUnscored(child)) continue;
      else if (child.isBlock || child.tag === "br") {
        this.#addParagraph(container, line, node);
        line = "";
        linkLength += prose[child.index] ? this.#addBlock(container, child, depth) : links[child.index];
      } else {
        if (!child.linkLength) line += rawText(child);
        linkLength += links[child.index];
      }
    }
    this.#addParagraph(container, line, node);
    return linkLength;
  }

  #addBlock(container: Element, node: HtmlNode, depth: number): number {
    const holdsLines = node.children.some((child) => isNode(child) && (child.isBlock || child.tag === "br"));
    if (!holdsLines || node.tag === "p" || depth >= MAX_DEPTH) return this.#addContent(container, node, depth);
    const isWrapper = depth > 0 && this.#survey.text[node.parent?.index ?? 0] === this.#survey.text[node.index];
    const inner = isWrapper ? container : this.#append(container, "div");
    if (CONTENT_NAME.test(namesOf(node))) inner.className = "content";
    if (isWrapper) return this.#addContent(container, node, depth);
    this.fill(inner, node, depth + 1);
    return 0;
  }

  #addParagraph(container: Element, text: string, source: HtmlNode): void {
    if (text.trim().length < MIN_PARAGRAPH_LENGTH) return;
    const paragraph = this.#append(container, "p");
    paragraph.textContent = text;
    this.sources.set(paragraph, source);
  }

  #append(parent: Element, tag: string): Element {
    return parent.appendChild(this.document.createElement(tag));
  }
}

/** In a short piece, the headline or a caption could outscore the text. */
function isUnscored(node: HtmlNode): boolean {
  return (
    TEXTLESS_TAGS.has(node.tag) ||
    (HEADING_TAGS.has(node.tag) && node.textLength < MAX_HEADING_LENGTH) ||
    isPictureCaption(node)
  );
}
