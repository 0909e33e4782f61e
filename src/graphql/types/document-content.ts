import { articleLoader } from "../../documents/article-loader.ts";
import { bodyOf } from "../../documents/body/body-of.ts";
import { atLeast } from "../arguments.ts";
import { builder } from "../builder.ts";
import { ArticleType, BASE_URL_DESCRIPTION } from "./article.ts";
import { DocumentType } from "./document.ts";
import { FormFieldObject } from "./form-field.ts";
import { OutlineItemType } from "./navigation.ts";
import { ChunkType, SearchHitType } from "./retrieval.ts";
import { numberTables, TableType } from "./table.ts";

builder.objectFields(DocumentType, (t) => ({
  text: t.string({
    nullable: true,
    description: "All of it, in reading order. An archive's text is its members'.",
    resolve: async (document) => (await bodyOf(document)).text(),
  }),
  markdown: t.string({
    nullable: true,
    description: "As GFM, without running headers and footers.",
    resolve: async (document) => (await bodyOf(document)).markdown(),
  }),
  tables: t.field({
    type: [TableType],
    nullable: true,
    description: "In reading order.",
    args: {
      joinPages: t.arg.boolean({
        required: true,
        defaultValue: false,
        description: "Makes one table of a table that continues on the next page.",
      }),
    },
    resolve: async (document, { joinPages }) => numberTables(await (await bodyOf(document)).tables(joinPages)),
  }),
  formFields: t.field({
    type: [FormFieldObject],
    nullable: true,
    description: "The fields of a PDF form.",
    resolve: (document) => document.run("formFields", null),
  }),
  outline: t.field({
    type: [OutlineItemType],
    nullable: true,
    description: "Bookmarks, depth first.",
    resolve: (document) => document.run("outline", null),
  }),
  search: t.field({
    type: [SearchHitType],
    nullable: true,
    description: "Ignores case, accents, line breaks and line-end hyphens.",
    args: {
      query: t.arg.string({ required: true, description: "The text to find." }),
      first: t.arg.int({ required: true, defaultValue: 100, description: "The most hits to give." }),
    },
    resolve: async (document, { query, first }) => (await bodyOf(document)).search(query, atLeast(0, "first", first)),
  }),
  chunks: t.field({
    type: [ChunkType],
    nullable: true,
    description: "Markdown cut along the document's structure, for retrieval.",
    args: { maxChars: t.arg.int({ required: true, defaultValue: 2000, description: "The longest that one may be." }) },
    resolve: async (document, { maxChars }) => (await bodyOf(document)).chunks(atLeast(1, "maxChars", maxChars)),
  }),
  article: t.field({
    type: ArticleType,
    nullable: true,
    description: "Null unless the document is HTML.",
    args: { baseUrl: t.arg.string({ description: BASE_URL_DESCRIPTION }) },
    resolve: async (document, { baseUrl }) =>
      (await document.summary()).isHtml ? { load: articleLoader(document, { baseUrl: baseUrl ?? undefined }) } : null,
  }),
}));
