import { findDescendant, type HtmlNode, tagSet } from "../markup/node.ts";

const CAPTION_CLASS = /(?<!(?:has|with|no)[-_]?)(?:caption|credit(?![-_ ]?card)|cutline)/i;
const MAX_CAPTION_LENGTH = 500;
const MAX_FIGURE_PARTS = 6;
const TEXT_FIGURE_TAGS = tagSet("blockquote pre table");

/** Many sites mark the words under a picture by a class alone. Those of a quotation, table or listing are text. */
export function isPictureCaption(node: HtmlNode): boolean {
  const isNamed =
    node.textLength > 0 && node.textLength <= MAX_CAPTION_LENGTH && CAPTION_CLASS.test(node.attributes.class ?? "");
  if (node.tag !== "figcaption" && (!isNamed || findDescendant(node, ({ tag }) => tag === "img" || tag === "h1")))
    return false;
  const figure = node.parent;
  if (!figure || figure.children.length > MAX_FIGURE_PARTS) return true;
  return !findDescendant(figure, ({ tag }) => TEXT_FIGURE_TAGS.has(tag));
}
