import type { PageHandle } from "../../documents/page-handle.ts";
import { renderSize } from "../../documents/render-size.ts";
import { writeMarkdown } from "../../write/markdown.ts";
import { builder } from "../builder.ts";
import { BlockType } from "./block.ts";
import { ElementType } from "./element.ts";
import { FormFieldObject } from "./form-field.ts";
import { rounded } from "./geometry.ts";
import { LinkType } from "./navigation.ts";
import { ImageFormatEnum, RenderType } from "./render.ts";
import { numberTables, TableType } from "./table.ts";
import { resolveWords, WordType } from "./word.ts";

export const PageType = builder.objectRef<PageHandle>("Page").implement({
  description: "One page, as displayed: after CropBox, rotation and UserUnit.",
  fields: (t) => ({
    number: t.exposeInt("number", { description: "From 1." }),
    width: t.float({
      description: "In points.",
      resolve: async (page) => rounded((await page.part("geometry")).width),
    }),
    height: t.float({
      description: "In points.",
      resolve: async (page) => rounded((await page.part("geometry")).height),
    }),
    rotation: t.int({
      description: "0, 90, 180 or 270.",
      resolve: async (page) => (await page.part("geometry")).rotation,
    }),
    text: t.string({
      nullable: true,
      description: "In reading order, line by line, with a blank line between blocks.",
      resolve: async (page) => (await page.read("text")).text,
    }),
    markdown: t.string({
      nullable: true,
      description: "The page as GFM.",
      resolve: async (page) => writeMarkdown(await page.elements()),
    }),
    blocks: t.field({
      type: [BlockType],
      nullable: true,
      description: "Low-level positioned text runs. None is blank.",
      resolve: async (page) => (await page.part("blocks")).map((block) => ({ ...block, pageNumber: page.number })),
    }),
    words: t.field({
      type: [WordType],
      nullable: true,
      description: "In reading order.",
      resolve: async (page, _, context, info) => resolveWords(await page.read("text"), page.number, context, info),
    }),
    elements: t.field({
      type: [ElementType],
      nullable: true,
      description: "Headings, paragraphs, list items and so on, in reading order.",
      resolve: (page) => page.elements(),
    }),
    tables: t.field({
      type: [TableType],
      nullable: true,
      description: "In reading order.",
      resolve: async (page) => numberTables(await page.tables()),
    }),
    links: t.field({
      type: [LinkType],
      nullable: true,
      description: "To web addresses and to other pages.",
      resolve: (page) => page.part("links"),
    }),
    formFields: t.field({
      type: [FormFieldObject],
      nullable: true,
      description: "The fields that have a widget on this page.",
      resolve: (page) => page.formFields(),
    }),
    isScanned: t.boolean({
      nullable: true,
      description: "True when the page is a picture with no usable text layer.",
      resolve: (page) => page.part("isScanned"),
    }),
    render: t.field({
      type: RenderType,
      nullable: true,
      description: "The page's image. By default, DPI is clamped to 1..300 and the area to 25 million pixels.",
      args: {
        dpi: t.arg.int({ required: true, defaultValue: 150, description: "Pixels for each inch." }),
        width: t.arg.int({ description: "In pixels. Wins over `dpi`." }),
        format: t.arg({ type: ImageFormatEnum, required: true, defaultValue: "PNG", description: "The encoding." }),
      },
      async resolve(page, args, { session }) {
        const size = renderSize(await page.part("geometry"), args, session.services.limits);
        return { document: page.document, order: { pageNumber: page.number, size, format: args.format } };
      },
    }),
  }),
});
