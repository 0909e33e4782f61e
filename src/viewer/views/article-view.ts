import { ViewerArticleDocument } from "../../../schema/generated/client.ts";
import { type Child, h } from "../ui/h.ts";
import { note } from "../ui/status.ts";
import type { ViewContext } from "./view.ts";

const KEPT_TAGS = [
  ...(["h2", "h3", "h4", "h5", "h6", "p", "br", "blockquote", "pre", "figure", "figcaption"] as const),
  ...(["ul", "ol", "li", "dl", "dt", "dd", "table", "caption", "tr", "th", "td"] as const),
  ...(["b", "strong", "i", "em", "code", "sub", "sup", "del"] as const),
];

export async function articleView({ run }: ViewContext): Promise<Node> {
  const article = (await run(ViewerArticleDocument, {})).document?.article;
  if (!article?.html) return note("This page is not an article. Its text is under Markdown.");
  const { title, byline, siteName, publishedAt, readingTimeMinutes, lang, dir, html } = article;
  const facts = [byline, siteName, publishedAt?.replace(/T[\d:]+Z$/, ""), `${readingTimeMinutes} min read`];
  return h(
    "article",
    { className: "card prose", lang: lang ?? "", dir: dir ?? "auto" },
    h("h2", { className: "headline" }, title),
    note(facts.filter(Boolean).join(" · ")),
    rebuild(new DOMParser().parseFromString(html, "text/html").body),
  );
}

/** Copies the structure and the text, but no link or picture, so that reading contacts no other server. */
function rebuild(node: Node): Child[] {
  if (node instanceof Text) return [node.data];
  if (node instanceof HTMLImageElement) return [node.alt && h("span", { className: "note" }, `[Picture: ${node.alt}]`)];
  const children = [...node.childNodes].flatMap(rebuild);
  const tag = KEPT_TAGS.find((kept) => kept === node.nodeName.toLowerCase());
  if (node instanceof HTMLTableCellElement) {
    return [h(tag === "th" ? tag : "td", { colSpan: node.colSpan, rowSpan: node.rowSpan }, children)];
  }
  return tag ? [h(tag, {}, children)] : children;
}
