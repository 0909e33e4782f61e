import { articleOf } from "../../documents/article-handle.ts";
import type { Markup } from "../../documents/body/body.ts";
import { bodyOf } from "../../documents/body/body-of.ts";
import type { DocumentHandle } from "../../documents/document-handle.ts";
import type { SignImage } from "../../documents/figures.ts";
import { builder } from "../builder.ts";
import type { Context } from "../context.ts";
import { signedUrl } from "../signed-url.ts";
import { AnnotationType } from "./annotation.ts";
import { ArticleType, BASE_URL_DESCRIPTION } from "./article.ts";
import { CHUNK_ARGS, ChunkType, wantedChunks } from "./chunk.ts";
import { DocumentType } from "./document-ref.ts";
import { ElementType } from "./element.ts";
import { FigureType } from "./figure.ts";
import { FormFieldObject } from "./form-field.ts";
import { OutlineItemType } from "./navigation.ts";
import { OmissionType } from "./omission.ts";
import { checkedQuery, QUERY_ARGS, SearchHitType, STRETCH_ARGS, stretchOf } from "./search.ts";
import { TableType } from "./table.ts";

const MARKUP_ARGS = builder.args((t) => ({
  figureUrls: t.boolean({ required: true, defaultValue: false, description: "Gives each picture a signed URL." }),
}));

function asMarkup(
  markup: Markup,
): (document: DocumentHandle, args: { figureUrls: boolean }, context: Context) => Promise<string> {
  return async (document, { figureUrls }, context) => {
    const sign: SignImage = (image) => signedUrl(context, image.document, image.order);
    return (await (await bodyOf(document)).markup(markup, figureUrls ? { sign } : {})).text;
  };
}

builder.objectFields(DocumentType, (t) => ({
  text: t.string({
    nullable: true,
    description: "All of it, in reading order. An archive's text is its members'.",
    resolve: async (document) => (await bodyOf(document)).text(),
  }),
  markdown: t.string({
    nullable: true,
    description:
      "As GFM, without running headers and footers. A picture is `![description](#figure-3)`, counted from 1 in " +
      "the document, unless `figureUrls` gives it a signed URL.",
    args: MARKUP_ARGS,
    resolve: asMarkup("markdown"),
  }),
  html: t.string({
    nullable: true,
    description: "Sanitized, and safe to put in a page. With `figureUrls`, pictures have signed URLs.",
    args: MARKUP_ARGS,
    resolve: asMarkup("html"),
  }),
  elements: t.field({
    type: [ElementType],
    nullable: true,
    description: "The whole document in reading order.",
    resolve: async (document) => (await bodyOf(document)).elements(),
  }),
  figures: t.field({
    type: [FigureType],
    nullable: true,
    description: "In reading order. Listing them decodes no picture.",
    resolve: async (document) => (await bodyOf(document)).figures(),
  }),
  figure: t.field({
    type: FigureType,
    nullable: true,
    description: "The one that `#figure-3` names. Null, with no error, when out of range.",
    args: { number: t.arg.int({ required: true, description: "From 1." }) },
    resolve: async (document, { number }) => (await (await bodyOf(document)).figures())[number - 1],
  }),
  annotations: t.field({
    type: [AnnotationType],
    nullable: true,
    description: "A PDF's markup, or an Office file's comments.",
    resolve: async (document) => (await bodyOf(document)).annotations(),
  }),
  omissions: t.field({
    type: [OmissionType],
    nullable: true,
    description: "The pages and members that whole-document fields could not read, and went on without.",
    resolve: async (document) => (await bodyOf(document)).omissions(),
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
    resolve: async (document, { joinPages }) => (await bodyOf(document)).tables(joinPages),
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
    description: "Hits in reading order. Fewer than `first` means that there are no more.",
    args: { ...QUERY_ARGS, ...STRETCH_ARGS },
    resolve: async (document, args) => (await bodyOf(document)).search(checkedQuery(args), stretchOf(args)),
  }),
  hitCount: t.int({
    nullable: true,
    description: "How many hits `search` has in all.",
    args: QUERY_ARGS,
    resolve: async (document, args) => (await bodyOf(document)).hitCount(checkedQuery(args)),
  }),
  chunks: t.field({
    type: [ChunkType],
    nullable: true,
    description: "Markdown cut along the document's structure, for retrieval.",
    args: CHUNK_ARGS,
    resolve: async (document, args, _, info) => (await bodyOf(document)).chunks(wantedChunks(args, info)),
  }),
  article: t.field({
    type: ArticleType,
    nullable: true,
    description: "Null unless the document is HTML.",
    args: { baseUrl: t.arg.string({ description: BASE_URL_DESCRIPTION }) },
    resolve: async (document, { baseUrl }) =>
      (await document.summary()).isHtml ? articleOf(document, { baseUrl: baseUrl ?? undefined }) : null,
  }),
}));
