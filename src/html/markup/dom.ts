import { DOMParser } from "linkedom/worker";
import { type HtmlChild, type HtmlNode, isNode } from "./node.ts";

export function createDocument(): Document {
  const document = new DOMParser().parseFromString("<html><head></head><body></body></html>", "text/html");
  return document as unknown as Document;
}

/** A copy as DOM nodes, for the libraries that need them. `visit` sees each element, and gives its children. */
export function toDom(
  node: HtmlNode,
  document: Document,
  visit: (element: HTMLElement, source: HtmlNode) => HtmlChild[],
): HTMLElement {
  const element = document.createElement(node.tag);
  for (const name in node.attributes) element.setAttribute(name, node.attributes[name] ?? "");
  for (const child of visit(element, node)) {
    element.appendChild(isNode(child) ? toDom(child, document, visit) : document.createTextNode(child));
  }
  return element;
}
