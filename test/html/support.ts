import { open } from "../../src/html/open.ts";
import type { Article, ArticleField, ArticleOptions } from "../../src/model/article.ts";
import { DEFAULT_LIMITS, type Limits } from "../../src/model/limits.ts";
import { DEFAULT_READER_SETTINGS } from "../../src/model/settings.ts";

export const ALL_FIELDS = `title byline excerpt siteName publishedAt updatedAt lang dir canonicalUrl leadImage text html
  markdown wordCount readingTimeMinutes tags categories`.split(/\s+/) as ArticleField[];

export const SENTENCE = "The tide rises twice a day, and the boats in the harbour rise with it. ";
/** Enough to make a page article-like. */
export const PROSE = `<p>${SENTENCE.repeat(3)}</p>`.repeat(3);

export function openHtml(html: string | Uint8Array, limits: Partial<Limits> = {}, charset?: string) {
  const settings = { ...DEFAULT_READER_SETTINGS, limits: { ...DEFAULT_LIMITS, ...limits } };
  return open({ bytes: Buffer.from(html), type: "html", charset, settings });
}

export async function articleOf(html: string | Uint8Array, options: ArticleOptions = {}) {
  return (await (
    await openHtml(html)
  ).article!(ALL_FIELDS, options)) as Article;
}

/** The article of a page with the given markup in the middle of its body. */
export function articleAround(markup: string, options?: ArticleOptions) {
  return articleOf(`<title>Tides</title><article><h1>Tides</h1>${PROSE}${markup}${PROSE}</article>`, options);
}
