import { type ElementHandle, placeOf } from "../../documents/parts.ts";
import type { ElementKind, RunPart } from "../../model/parts.ts";
import type { Script } from "../../model/tree.ts";
import { builder } from "../builder.ts";
import { describedEnum } from "./described-enum.ts";
import { FigureType } from "./figure.ts";
import { BoxType } from "./geometry.ts";
import { PlaceType } from "./place.ts";
import { choiceOf, TableType } from "./table.ts";

const ElementKindEnum = describedEnum<ElementKind>("ElementKind", "The part that an element plays in its document.", {
  HEADING: "A title, with a `level`.",
  PARAGRAPH: "Body text.",
  LIST_ITEM: "One item of a list, without its marker.",
  QUOTE: "A paragraph of a quotation.",
  TABLE: "A table; `table` gives its cells.",
  FIGURE: "A photograph, chart or diagram; see `figure`.",
  FORMULA: "A formula on a line of its own; see `latex`.",
  CAPTION: "The label of a figure or a table.",
  CODE: "Monospaced lines.",
  FOOTNOTE: "A footnote or an endnote.",
  SPEAKER_NOTE: "A paragraph of a slide's notes.",
  COMMENT: "A paragraph of a comment in an Office file; `annotations` gives its author and anchor.",
  PAGE_HEADER: "A running header.",
  PAGE_FOOTER: "A running footer or a page number.",
  LINE_NUMBERS: "The numbers in the margin beside a page's lines.",
  WATERMARK: "Text across the page, such as DRAFT.",
});

const ScriptEnum = describedEnum<Script>("Script", "Where text stands, when not on the line.", {
  SUPER: "Raised, as an exponent or a note's mark is.",
  SUB: "Lowered.",
});

const TextRunType = builder.objectRef<RunPart>("TextRun").implement({
  description: "A stretch of text in one formatting.",
  fields: (t) => ({
    text: t.exposeString("text", { description: "Raised and lowered text has its ordinary characters here." }),
    bold: t.exposeBoolean("bold", { description: "In a bold face." }),
    italic: t.exposeBoolean("italic", { description: "In an italic face." }),
    code: t.exposeBoolean("code", { description: "Set as code." }),
    struck: t.exposeBoolean("struck", { description: "Struck through." }),
    script: t.expose("script", { type: ScriptEnum, nullable: true, description: "Null for text on the line." }),
    url: t.exposeString("url", {
      nullable: true,
      description: "Where it links to: http, https, mailto, tel or relative.",
    }),
    latex: t.exposeString("latex", { nullable: true, description: "Set when it is a formula inside a sentence." }),
  }),
});

export const ElementType = builder.objectRef<ElementHandle>("Element").implement({
  description: "A heading, paragraph, list item or other part of a document.",
  fields: (t) => ({
    kind: t.expose("kind", { type: ElementKindEnum, description: "What it is." }),
    text: t.string({
      description: "With its lines joined and split words mended.",
      resolve: ({ text = "", table }) => (table ? table.content.write("tableText", choiceOf(table)) : text),
    }),
    markdown: t.string({
      description: "As GFM.",
      resolve: async ({ content, position }) =>
        (await content.write("elementMarkdown", { pageNumber: content.pageNumber }))[position],
    }),
    runs: t.field({
      type: [TextRunType],
      description: "The text in stretches of one formatting.",
      resolve: async ({ content, position }) => (await content.write("elementRuns", null))[position],
    }),
    level: t.exposeInt("level", { nullable: true, description: "Of a heading, from 1." }),
    marker: t.exposeString("marker", {
      nullable: true,
      description: "A list item's bullet or number, or a note's, as shown.",
    }),
    box: t.expose("box", {
      type: BoxType,
      nullable: true,
      description: "Around all of it. Null in formats that have no pages.",
    }),
    place: t.field({ type: PlaceType, description: "Where it stands.", resolve: placeOf }),
    table: t.expose("table", { type: TableType, nullable: true, description: "Of a table." }),
    figure: t.expose("figure", { type: FigureType, nullable: true, description: "Of a figure." }),
    latex: t.exposeString("latex", { nullable: true, description: "Of a formula." }),
  }),
});
