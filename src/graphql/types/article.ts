import { type ArticleHandle, articleOf } from "../../documents/article-handle.ts";
import type { ArticleField } from "../../model/article.ts";
import { builder } from "../builder.ts";
import { CHUNK_ARGS, ChunkType, wantedChunks } from "./chunk.ts";
import { openDocument, SourceInput } from "./source.ts";

const TEXT_FIELDS = {
  title: "Without the site's name.",
  byline: 'Every author, without a leading "By".',
  excerpt: "The page's own summary, or else the start of the body.",
  siteName: "The publication.",
  publishedAt: "RFC 3339 UTC when it parses, else the trimmed original.",
  updatedAt: "RFC 3339 UTC when it parses, else the trimmed original.",
  lang: "A language tag.",
  dir: "`ltr` or `rtl`, where the page says.",
  canonicalUrl: "The address that the page gives as its own.",
  leadImage: "The address of its main image.",
  text: "The body, with blank lines between paragraphs.",
  html: "The body, safe to put in a page.",
  markdown: "The body as GFM.",
} satisfies Partial<Record<ArticleField, string>>;

export const BASE_URL_DESCRIPTION = "Resolves relative URLs. `<base href>` wins over it.";

export const ArticleType = builder.objectRef<ArticleHandle>("Article").implement({
  description:
    "A web page's article. Missing values are null, empty lists too. A page that is not article-like keeps its " +
    "metadata and has null `text`, `html`, `markdown`, `chunks`, `wordCount` and `readingTimeMinutes`. No body repeats the title.",
  fields: (t) => ({
    ...Object.fromEntries(
      Object.entries(TEXT_FIELDS).map(([name, description]) => [
        name,
        t.string({ nullable: true, description, resolve: ({ load }) => load(name as keyof typeof TEXT_FIELDS) }),
      ]),
    ),
    wordCount: t.int({ nullable: true, description: "Words in the body.", resolve: ({ load }) => load("wordCount") }),
    readingTimeMinutes: t.int({
      nullable: true,
      description: "At 200 words a minute, and at least 1.",
      resolve: ({ load }) => load("readingTimeMinutes"),
    }),
    chunks: t.field({
      type: [ChunkType],
      nullable: true,
      description: "The body's Markdown cut along its structure, for retrieval.",
      args: CHUNK_ARGS,
      resolve: (article, args, _, info) => article.chunks(wantedChunks(args, info)),
    }),
    tags: t.stringList({ nullable: true, description: "Without repeats.", resolve: ({ load }) => load("tags") }),
    categories: t.stringList({
      nullable: true,
      description: "The sections that it is filed under.",
      resolve: ({ load }) => load("categories"),
    }),
  }),
});

builder.queryField("article", (t) =>
  t.field({
    type: ArticleType,
    nullable: true,
    description: "The article of an HTML page.",
    args: {
      source: t.arg({ type: SourceInput, required: true, description: "The page." }),
      baseUrl: t.arg.string({ description: BASE_URL_DESCRIPTION }),
      selector: t.arg.string({ description: "A CSS selector that narrows extraction to one element." }),
    },
    async resolve(_, { source, baseUrl, selector }, context) {
      const document = await openDocument(context, source, { type: "html" });
      return articleOf(document, { baseUrl: baseUrl ?? undefined, selector: selector ?? undefined });
    },
  }),
);
