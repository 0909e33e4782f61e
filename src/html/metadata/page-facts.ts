import { safeUrl } from "../../model/safe-url.ts";
import { baseUrlOf } from "../markup/base-url.ts";
import { type HtmlNode, textOf } from "../markup/node.ts";
import { findByline } from "./byline.ts";
import { type Clues, distinct, metaValues, tidy } from "./clues.ts";
import { type DateContext, findPublishedAt, findUpdatedAt } from "./dates.ts";
import { byNearness } from "./near-headline.ts";
import { findTitle, type Title } from "./title.ts";

const RIGHT_TO_LEFT = /^(?:ar|ckb|dv|fa|he|iw|ps|sd|ug|ur|yi)\b/i;
const HAN = /\p{sc=Han}{4}/u;
const KANA = /[\p{sc=Hiragana}\p{sc=Katakana}]/u;

/** What a page says about itself. Nothing here reads the article's body. */
export class PageFacts {
  readonly baseUrl: string | undefined;
  readonly #clues: Clues;
  #title: Title | undefined;

  constructor(clues: Clues, pageUrl?: string) {
    this.#clues = clues;
    this.baseUrl = baseUrlOf(clues.page, pageUrl);
  }

  get title(): Title {
    this.#title ??= findTitle(this.#clues, this.#siteNames);
    return this.#title;
  }

  get byline(): string | null {
    return findByline(this.#clues, this.title.headline, this.#siteNames);
  }

  get description(): string | null {
    return firstText([
      ...this.#clues.jsonLd.values("description"),
      ...this.#meta("og:description", "description", "twitter:description"),
    ]);
  }

  get siteName(): string | null {
    return firstText(this.#declaredSiteNames);
  }

  get publishedAt(): string | null {
    return findPublishedAt(this.#dateContext);
  }

  get updatedAt(): string | null {
    return findUpdatedAt(this.#dateContext);
  }

  get lang(): string | null {
    const { html, body } = this.#clues.page;
    const written = [html.attributes.lang, html.attributes["xml:lang"], body.attributes.lang];
    const declared = [
      ...this.#clues.jsonLd.values("inLanguage", "alternateName"),
      ...this.#meta("content-language", "og:locale"),
    ];
    return firstText([...written, ...declared])?.replace("_", "-") ?? null;
  }

  get dir(): string | null {
    const { html, body } = this.#clues.page;
    const written = (body.attributes.dir ?? html.attributes.dir)?.trim().toLowerCase();
    if (written && /^(?:ltr|rtl|auto)$/.test(written)) return written;
    return RIGHT_TO_LEFT.test(this.lang ?? "") ? "rtl" : null;
  }

  get canonicalUrl(): string | null {
    const links = this.#related("canonical").map((link) => link.attributes.href);
    return this.#firstUrl([...links, ...this.#meta("og:url"), ...this.#clues.jsonLd.values("url")]);
  }

  get image(): string | null {
    const links = this.#related("image_src").map((link) => link.attributes.href);
    const meta = this.#meta("og:image", "og:image:url", "twitter:image", "twitter:image:src");
    return this.#firstUrl([...this.#clues.jsonLd.values("image", "url"), ...meta, ...links]);
  }

  get tags(): string[] | null {
    const categories = new Set(this.#related("category"));
    return firstList([
      this.#clues.jsonLd.values("keywords").flatMap(splitKeywords),
      [...this.#meta("keywords", "news_keywords").flatMap(splitKeywords), ...this.#meta("article:tag")],
      this.#linkTexts(this.#related("tag").filter((link) => !categories.has(link))),
    ]);
  }

  get categories(): string[] | null {
    const declared = [this.#clues.jsonLd.values("articleSection"), this.#meta("article:section")];
    return firstList([...declared, this.#linkTexts(this.#related("category"))]);
  }

  get #declaredSiteNames(): string[] {
    return [...this.#meta("og:site_name"), this.#clues.jsonLd.siteName() ?? "", ...this.#meta("application-name")];
  }

  /** Every name that the site goes by, its host's included. */
  get #siteNames(): string[] {
    const host = URL.parse(this.url ?? "")?.hostname.replace(/^www\./, "") ?? "";
    return distinct([...this.#declaredSiteNames.map(tidy), host, ...host.split(".").slice(0, -1)]);
  }

  get url(): string | undefined {
    return this.canonicalUrl ?? this.baseUrl;
  }

  get #dateContext(): DateContext {
    const { text, headline } = this.title;
    const isChinese = HAN.test(text ?? "") && !KANA.test(text ?? "");
    return { clues: this.#clues, headline, language: isChinese ? "zh" : this.lang, url: this.url };
  }

  #meta(...names: string[]): string[] {
    return metaValues(this.#clues, ...names);
  }

  #related(rel: string): HtmlNode[] {
    return this.#clues.related.get(rel) ?? [];
  }

  #linkTexts(links: HtmlNode[]): string[] {
    return byNearness(links, this.title.headline)
      .sort((a, b) => a.index - b.index)
      .map(textOf);
  }

  #firstUrl(urls: (string | undefined)[]): string | null {
    return urls.map((url) => safeUrl(url, this.baseUrl)).find(Boolean) ?? null;
  }
}

function firstText(values: (string | undefined)[]): string | null {
  return values.map((value) => tidy(value ?? "")).find(Boolean) ?? null;
}

function firstList(lists: string[][]): string[] | null {
  return lists.map((list) => distinct(list.map(tidy))).find((list) => list.length) ?? null;
}

function splitKeywords(keywords: string): string[] {
  return tidy(keywords).split(/[,;，、]/);
}
