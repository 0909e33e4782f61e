import type { TextStyle } from "../../model/tree.ts";
import type { HtmlNode } from "../markup/node.ts";

const TAG_STYLES = new Map(
  Object.entries<TextStyle>({
    "b strong dt": { bold: true },
    "i em cite dfn var": { italic: true },
    "code kbd samp tt": { code: true },
    "s strike del": { struck: true },
    sup: { script: "SUPER" },
    sub: { script: "SUB" },
  }).flatMap(([tags, style]) => tags.split(" ").map((tag): [string, TextStyle] => [tag, style])),
);
const DECLARATION = /(?:^|[;\s])(font-weight|font-style|text-decoration(?:-line)?|vertical-align)\s*:\s*([^;]+)/g;
const STRUCK_CLASS = /(?:^| )(?:line-through|text-decoration-line-through|strike(?:-?through)?)(?: |$)/;
const MIN_BOLD_WEIGHT = 600;

/** The style inside an element, by its tag and its `style` attribute. */
export function styleInside({ tag, attributes }: HtmlNode, outer: TextStyle): TextStyle {
  const own = TAG_STYLES.get(tag);
  let style = own ? { ...outer, ...own } : outer;
  if (attributes.class && STRUCK_CLASS.test(attributes.class)) style = { ...style, struck: true };
  if (!attributes.style) return style;
  for (const [, property, value] of attributes.style.toLowerCase().matchAll(DECLARATION)) {
    style = { ...style, ...declared(property, value) };
  }
  return style;
}

function declared(property: string, value: string): TextStyle {
  if (value.startsWith("inherit")) return {};
  if (property === "font-weight")
    return { bold: value.startsWith("bold") || Number.parseInt(value, 10) >= MIN_BOLD_WEIGHT };
  if (property === "font-style") return { italic: /italic|oblique/.test(value) };
  if (property === "vertical-align")
    return /^su(?:per|b)/.test(value) ? { script: value[2] === "b" ? "SUB" : "SUPER" } : {};
  // No descendant can take away the line that an element draws.
  return value.includes("line-through") ? { struck: true } : {};
}
