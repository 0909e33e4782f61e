import { enforceLimit, type Limits } from "../../model/limits.ts";
import { type HtmlNode, isLink, isNode, TEXTLESS_TAGS } from "./node.ts";

/** Gives each element of a finished tree its place and its measures, and lists them in document order. */
export function numberNodes(root: HtmlNode, limits: Limits): HtmlNode[] {
  const nodes: HtmlNode[] = [];
  function visit(node: HtmlNode, isInLink: boolean, depth: number): void {
    // Untangled formatting can nest deeper than the tags did.
    enforceLimit(limits, "maxMarkupDepth", depth, "The nesting of the HTML");
    node.index = nodes.push(node) - 1;
    for (const child of node.children) {
      if (!isNode(child)) {
        const { length } = child.trim();
        node.textLength += length;
        if (isInLink) node.linkLength += length;
        continue;
      }
      child.parent = node;
      visit(child, isInLink || isLink(child), depth + 1);
      if (TEXTLESS_TAGS.has(child.tag)) continue;
      node.isBlock ||= child.isBlock;
      node.textLength += child.textLength;
      node.linkLength += child.linkLength;
    }
    node.lastIndex = nodes.length - 1;
  }
  visit(root, false, -1);
  return nodes;
}
