import type { Element } from "../model/element.ts";
import { enforceLimit, type Limits } from "../model/limits.ts";
import { parseHtml } from "./markup/parse-html.ts";
import { pageElements } from "./read-elements.ts";

/** The whole of a page or fragment, for formats that hold HTML. */
export function htmlToElements(html: string, limits: Limits): Element[] {
  enforceLimit(limits, "maxHtmlBytes", Buffer.byteLength(html), "The size of the HTML");
  return pageElements(parseHtml(html, limits), limits);
}
