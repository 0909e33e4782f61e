import { pageId } from "../../documents/ids.ts";
import { imageOf } from "../../documents/image.ts";
import type { PageHandle } from "../../documents/page-handle.ts";
import { elementsIn, figuresIn, tablesIn } from "../../documents/parts.ts";
import { RegionHandle } from "../../documents/region-handle.ts";
import { rounded } from "../../model/geometry.ts";
import { withStrikeMarks } from "../../model/struck-text.ts";
import { builder } from "../builder.ts";
import { AnnotationType } from "./annotation.ts";
import { BlockType } from "./block.ts";
import { ElementType } from "./element.ts";
import { FigureType } from "./figure.ts";
import { FormFieldObject } from "./form-field.ts";
import { BoxInput } from "./geometry.ts";
import { LinkType } from "./navigation.ts";
import { NodeInterface } from "./node.ts";
import { RegionType } from "./region.ts";
import { RENDER_ARGS, RenderType } from "./render.ts";
import { TableType } from "./table.ts";
import { resolveWords, WordType } from "./word.ts";

export const PageType = builder.objectRef<PageHandle>("Page").implement({
  description: "One page, as displayed: after CropBox, rotation and UserUnit.",
  interfaces: [NodeInterface],
  fields: (t) => ({
    id: t.id({ description: "Names the page of its document as that was opened.", resolve: pageId }),
    label: t.string({
      nullable: true,
      description: "Its number as printed, such as `iv`. Null when the file does not say.",
      resolve: async ({ document, number }) => (await document.run("pageLabels", null)).at(number - 1),
    }),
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
      resolve: async (page) => withStrikeMarks(await page.read("text")),
    }),
    markdown: t.string({
      nullable: true,
      description: "The page as GFM. Its first picture is `![description](#page-7-figure-1)`.",
      resolve: async (page) => (await page.content().write("markdown", { pageNumber: page.number })).text,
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
      resolve: (page) => elementsIn(page.content()),
    }),
    tables: t.field({
      type: [TableType],
      nullable: true,
      description: "In reading order.",
      resolve: (page) => tablesIn(page.contentAlone()),
    }),
    figures: t.field({
      type: [FigureType],
      nullable: true,
      description: "In reading order. Listing them decodes no picture.",
      resolve: (page) => figuresIn(page.content()),
    }),
    figure: t.field({
      type: FigureType,
      nullable: true,
      description: "The one that `#page-7-figure-1` names. Null, with no error, when out of range.",
      args: { number: t.arg.int({ required: true, description: "From 1." }) },
      resolve: async (page, { number }) => (await figuresIn(page.content()))[number - 1],
    }),
    annotations: t.field({
      type: [AnnotationType],
      nullable: true,
      description: "Notes, highlights, stamps and other markup, with their replies.",
      resolve: (page) => page.annotations(),
    }),
    region: t.field({
      type: RegionType,
      nullable: true,
      description: "A part of the page. A word is inside when its centre is.",
      args: {
        box: t.arg({ type: BoxInput, required: true, description: "What lies past the page's edge is cut off." }),
      },
      resolve: (page, { box }) => RegionHandle.of(page, box),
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
      args: RENDER_ARGS,
      resolve: (page, wanted) => imageOf(page, wanted),
    }),
  }),
});
