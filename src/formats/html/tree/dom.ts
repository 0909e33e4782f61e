import { DOMParser } from "linkedom";
import { type HtmlNode, isNode } from "./node.ts";

export function createDocument(): Document {
  const document = new DOMParser().parseFromString("<html><head></head><body></body></html>", "text/html");
  return document as unknown as Document;
}

/** A copy as DOM nodes, for the libraries that need them. */
export function toDom(
  node: HtmlNode,
  document: Document,
  onElement?: (element: HTMLElement, source: HtmlNode) => void,
): HTMLElement {
  const element = document.createElement(node.tag);
  for (const name in node.attributes) element.setAttribute(name, node.attributes[name] ?? "");
  onElement?.(element, node);
  for (const child of node.children) {
    element.appendChild(isNode(child) ? toDom(child, document, onElement) : document.createTextNode(child));
  }
  return element;
}
