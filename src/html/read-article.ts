import type { Article, ArticleField, ArticleOptions } from "../model/article.ts";
import type { Limits } from "../model/limits.ts";
import { writeText } from "../write/text.ts";
import { extractBody } from "./body/extract-body.ts";
import type { Clues } from "./metadata/clues.ts";
import { PageFacts } from "./metadata/page-facts.ts";
import { readElements } from "./read-elements.ts";
import { findDescendant, type HtmlNode, textOf } from "./tree/node.ts";
import { selectNode } from "./tree/select-node.ts";
import { countWords } from "./write/count-words.ts";
import { writeHtml } from "./write/write-html.ts";
import { writeMarkdown } from "./write/write-markdown.ts";

interface Body {
  root: HtmlNode;
  text: string;
  wordCount: number;
}

const MIN_ARTICLE_WORDS = 35;
/** The small print around a sign-in form can be longer than a short article. */
const MIN_WORDS_BESIDE_SIGN_IN = 200;
const SIGN_IN_TITLE = /\b(?:(?:sign|log)[ -]?(?:in|on|up)|anmeld|connexion|iniciar sesi)/i;
const WORDS_PER_MINUTE = 200;
const MIN_EXCERPT_LENGTH = 60;
const MAX_EXCERPT_LENGTH = 300;

/** Computes the given fields and no others. The body is extracted once, by the first field that needs it. */
export function readArticle(
  clues: Clues,
  fields: ArticleField[],
  options: ArticleOptions,
  limits: Limits,
): Partial<Article> {
  const facts = new PageFacts(clues, options.baseUrl);
  const selected = options.selector === undefined ? undefined : selectNode(clues.page, options.selector);
  let body: Body | null | undefined;

  function fromBody<Value>(read: (body: Body) => Value | undefined): Value | null {
    if (body === undefined) body = readBody(clues, facts, selected, limits);
    return (body && read(body)) ?? null;
  }

  const readers: { [Field in ArticleField]: () => Article[Field] } = {
    title: () => facts.title.text,
    byline: () => facts.byline,
    excerpt: () => facts.description ?? fromBody(({ root }) => openingOf(root)),
    siteName: () => facts.siteName,
    publishedAt: () => facts.publishedAt,
    updatedAt: () => facts.updatedAt,
    lang: () => facts.lang,
    dir: () => facts.dir,
    canonicalUrl: () => facts.canonicalUrl,
    leadImage: () =>
      facts.image ?? fromBody(({ root }) => findDescendant(root, ({ tag }) => tag === "img")?.attributes.src),
    text: () => fromBody(({ text }) => text),
    html: () => fromBody(({ root }) => writeHtml(root)),
    markdown: () => fromBody(({ root }) => writeMarkdown(root, limits)),
    wordCount: () => fromBody(({ wordCount }) => wordCount),
    readingTimeMinutes: () => fromBody(({ wordCount }) => Math.max(1, Math.ceil(wordCount / WORDS_PER_MINUTE))),
    tags: () => facts.tags,
    categories: () => facts.categories,
  };
  return Object.fromEntries(fields.map((field) => [field, readers[field]()]));
}

/** Null for a page that is not article-like. What a selector names is the body however short it is. */
function readBody(clues: Clues, facts: PageFacts, selected: HtmlNode | undefined, limits: Limits): Body | null {
  const root = extractBody(clues.page, {
    baseUrl: facts.baseUrl,
    siteUrl: facts.url,
    title: facts.title.text,
    headline: facts.title.headline,
    description: facts.description,
    selected,
  });
  // Plain text has no pictures, so it has no use for their captions.
  const text = writeText(readElements(root, { limits, isHidden: ({ tag }) => tag === "figcaption" }));
  const wordCount = countWords(text);
  return wordCount >= (selected ? 1 : minWordsOf(clues)) ? { root, text, wordCount } : null;
}

function minWordsOf({ page, title }: Clues): number {
  const hasPassword = page.nodes.some(({ tag, attributes }) => tag === "input" && attributes.type === "password");
  return hasPassword && title && SIGN_IN_TITLE.test(textOf(title)) ? MIN_WORDS_BESIDE_SIGN_IN : MIN_ARTICLE_WORDS;
}

function openingOf(root: HtmlNode): string | undefined {
  const paragraph = findDescendant(root, (node) => node.tag === "p" && node.textLength >= MIN_EXCERPT_LENGTH);
  const text = paragraph && textOf(paragraph);
  if (!text || text.length <= MAX_EXCERPT_LENGTH) return text;
  return `${text.slice(0, MAX_EXCERPT_LENGTH).replace(/ \S{0,30}$|[\ud800-\udbff]$/u, "")}…`;
}
