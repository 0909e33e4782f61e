import type { Article, ArticleField, ArticleOptions } from "../model/article.ts";
import type { Explain } from "../model/decision.ts";
import type { Limits } from "../model/limits.ts";
import { once } from "../model/once.ts";
import { markedText } from "../model/struck-text.ts";
import type { Block } from "../model/tree.ts";
import { type Entry, entriesOf } from "../write/entries.ts";
import { writeHtml } from "../write/html/blocks.ts";
import { entriesText } from "../write/text.ts";
import { extractBody } from "./body/extract-body.ts";
import { countWords } from "./count-words.ts";
import { type HtmlNode, textOf } from "./markup/node.ts";
import { selectNode } from "./markup/select-node.ts";
import type { Clues } from "./metadata/clues.ts";
import { PageFacts } from "./metadata/page-facts.ts";

interface Body {
  blocks: Block[];
  entries: Entry[];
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

const loadMarkdownWriter = once(() => import("../write/markdown/writer.ts"));

/** Computes the given fields and no others. The body is extracted once, by the first field that needs it. */
export async function readArticle(
  clues: Clues,
  fields: ArticleField[],
  options: ArticleOptions,
  limits: Limits,
): Promise<Partial<Article>> {
  const markdown = fields.includes("markdown") ? await loadMarkdownWriter() : undefined;
  const facts = new PageFacts(clues, options.baseUrl);
  const selected = selectedBy(clues, options);
  const body = once(() => readBody(clues, facts, selected, limits));

  function fromBody<Value>(read: (body: Body) => Value | undefined): Value | null {
    const found = body();
    return (found && read(found)) ?? null;
  }

  const readers: { [Field in ArticleField]: () => Article[Field] } = {
    title: () => facts.title.text,
    byline: () => facts.byline,
    excerpt: () => facts.description ?? fromBody(({ entries }) => openingOf(entries)),
    siteName: () => facts.siteName,
    publishedAt: () => facts.publishedAt,
    updatedAt: () => facts.updatedAt,
    lang: () => facts.lang,
    dir: () => facts.dir,
    canonicalUrl: () => facts.canonicalUrl,
    leadImage: () => facts.image ?? fromBody(({ entries }) => firstPictureOf(entries)),
    text: () => fromBody(({ text }) => text),
    html: () => fromBody(({ blocks }) => writeHtml(blocks)),
    markdown: () => fromBody(({ blocks }) => markdown?.writeMarkdown(blocks)),
    wordCount: () => fromBody(({ wordCount }) => wordCount),
    readingTimeMinutes: () => fromBody(({ wordCount }) => Math.max(1, Math.ceil(wordCount / WORDS_PER_MINUTE))),
    tags: () => facts.tags,
    categories: () => facts.categories,
  };
  return Object.fromEntries(fields.map((field) => [field, readers[field]()]));
}

export function readArticleTree(
  clues: Clues,
  options: ArticleOptions,
  limits: Limits,
  explain?: Explain,
): Block[] | null {
  return (
    readBody(clues, new PageFacts(clues, options.baseUrl), selectedBy(clues, options), limits, explain)?.blocks ?? null
  );
}

function selectedBy({ page }: Clues, { selector }: ArticleOptions): HtmlNode | undefined {
  return selector === undefined ? undefined : selectNode(page, selector);
}

/** Null for a page that is not article-like. What a selector names is the body however short it is. */
function readBody(
  clues: Clues,
  facts: PageFacts,
  selected: HtmlNode | undefined,
  limits: Limits,
  explain?: Explain,
): Body | null {
  const blocks = extractBody(clues.page, {
    limits,
    baseUrl: facts.baseUrl,
    siteUrl: facts.url,
    title: facts.title.text,
    headline: facts.title.headline,
    description: facts.description,
    selected,
    explain,
  });
  const entries = entriesOf(blocks);
  const minWords = selected ? 1 : minWordsOf(clues);
  let text = entriesText(withoutPictures(entries));
  let wordCount = countWords(text);
  if (wordCount < minWords) {
    // A gallery's captions are all that it has to say.
    text = entriesText(entries.filter(({ leaf }) => leaf.kind !== "figure"));
    wordCount = countWords(text);
  }
  if (wordCount >= minWords) return { blocks, entries, text, wordCount };
  explain?.({
    subject: "article",
    isTaken: false,
    rule: `has ${wordCount} words, and needs ${minWords}`,
    text: "",
    box: null,
  });
  return null;
}

/** Plain text has no pictures, so it has no use for their captions. */
function withoutPictures(entries: Entry[]): Entry[] {
  return entries.filter(({ leaf: { kind } }, index) =>
    kind === "caption" ? entries[index + 1]?.leaf.kind === "table" : kind !== "figure",
  );
}

function minWordsOf({ page, title }: Clues): number {
  const hasPassword = page.nodes.some(({ tag, attributes }) => tag === "input" && attributes.type === "password");
  return hasPassword && title && SIGN_IN_TITLE.test(textOf(title)) ? MIN_WORDS_BESIDE_SIGN_IN : MIN_ARTICLE_WORDS;
}

function firstPictureOf(entries: Entry[]): string | undefined {
  for (const { leaf } of entries) if (leaf.kind === "figure" && leaf.source.kind === "url") return leaf.source.url;
  return undefined;
}

function openingOf(entries: Entry[]): string | undefined {
  const text = entries
    .map(({ leaf, holders }) =>
      leaf.kind === "paragraph" && holders.at(-1)?.kind !== "item" ? markedText(leaf.inlines) : "",
    )
    .find(({ length }) => length >= MIN_EXCERPT_LENGTH)
    ?.replaceAll("\n", " ");
  if (!text || text.length <= MAX_EXCERPT_LENGTH) return text;
  return `${text.slice(0, MAX_EXCERPT_LENGTH).replace(/ \S{0,30}$|[\ud800-\udbff]$/u, "")}…`;
}
