import { messageOf, QuireError } from "../../model/problem.ts";
import { createDocument, toDom } from "./dom.ts";
import type { HtmlNode, HtmlPage } from "./node.ts";

/** The first element that a CSS selector matches. */
export function selectNode(page: HtmlPage, selector: string): HtmlNode {
  if (!selector.trim())
    throw new QuireError("BAD_INPUT", "The selector is empty. Leave it out to read the whole page.");
  const document = createDocument();
  const sources = new Map<Element | null, HtmlNode>();
  const html = toDom(page.html, document, (element, source) => {
    sources.set(element, source);
    return source.children;
  });
  document.documentElement.replaceWith(html);
  const node = sources.get(query(document, selector));
  if (!node) throw new QuireError("NOT_FOUND", `No element of the page matches the selector "${selector}".`);
  return node;
}

function query(document: Document, selector: string): Element | null {
  try {
    return document.querySelector(selector);
  } catch (cause) {
    throw new QuireError("BAD_INPUT", `"${selector}" is not a CSS selector: ${messageOf(cause)}`, { cause });
  }
}
