import { FilterXSS } from "xss";
import { safeUrl } from "../../model/safe-url.ts";
import { type HtmlChild, type HtmlNode, isNode, VOID_TAGS } from "../tree/node.ts";

const PLAIN_TAGS = `abbr b blockquote br caption cite dd del dl dt em figcaption figure h1 h2 h3 h4 h5 h6 hr i ins mark p
  pre q s small strong sub table tr u ul`;
const ALLOWED: Record<string, string[]> = {
  ...Object.fromEntries(PLAIN_TAGS.split(/\s+/).map((tag) => [tag, []])),
  a: ["href"],
  code: ["data-language"],
  img: ["src", "alt"],
  li: ["data-footnote"],
  ol: ["start"],
  sup: ["data-footnote"],
  td: ["colspan", "rowspan"],
  th: ["colspan", "rowspan"],
};
const ESCAPES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

const sanitizer = new FilterXSS({
  allowList: ALLOWED,
  css: false,
  // The library's own rule for URLs would blank a relative one such as "tides.html".
  safeAttrValue: (_tag, name, value) =>
    (name === "href" || name === "src") && !safeUrl(value) ? "" : escapeHtml(value, /[<>"]/g),
});

export function writeHtml(body: HtmlNode): string {
  return sanitizer.process(body.children.map(serialize).join("\n"));
}

function serialize(child: HtmlChild): string {
  if (!isNode(child)) return escapeHtml(child, /[&<>]/g);
  let html = `<${child.tag}`;
  for (const name in child.attributes) html += ` ${name}="${escapeHtml(child.attributes[name] ?? "", /[&<>"]/g)}"`;
  html += ">";
  for (const inner of child.children) html += serialize(inner);
  return VOID_TAGS.has(child.tag) ? html : `${html}</${child.tag}>`;
}

function escapeHtml(text: string, special: RegExp): string {
  return text.replace(special, (character) => ESCAPES[character]);
}
