import type { HtmlPage } from "./node.ts";

/** `<base href>`, itself resolved against the page's address, else that address. */
export function baseUrlOf(page: HtmlPage, pageUrl?: string): string | undefined {
  const href = page.nodes.find((node) => node.tag === "base" && node.attributes.href)?.attributes.href;
  const base = href === undefined ? null : URL.parse(href, pageUrl);
  return base && /^https?:$/.test(base.protocol) ? base.href : pageUrl;
}
