import type { Element, ElementKind } from "../../model/element.ts";
import { boundsOf } from "../../model/geometry.ts";
import { builder } from "../builder.ts";
import { describedEnum } from "./described-enum.ts";
import { BoxType } from "./geometry.ts";

const ElementKindEnum = describedEnum<ElementKind>("ElementKind", "The part that an element plays on its page.", {
  HEADING: "A title, with a `level`.",
  PARAGRAPH: "Body text.",
  LIST_ITEM: "One item of a list, without its marker.",
  TABLE: "A table; `tables` gives its cells.",
  CAPTION: "The label of a figure or a table.",
  CODE: "Monospaced lines.",
  FOOTNOTE: "A note at the foot of the page.",
  PAGE_HEADER: "A running header.",
  PAGE_FOOTER: "A running footer or a page number.",
});

export const ElementType = builder.objectRef<Element>("Element").implement({
  description: "A heading, paragraph, list item or other part of a page.",
  fields: (t) => ({
    kind: t.expose("kind", { type: ElementKindEnum, description: "What it is." }),
    text: t.exposeString("text", { description: "With its lines joined and split words mended." }),
    level: t.int({
      nullable: true,
      description: "Of a heading, from 1.",
      resolve: ({ kind, level }) => (kind === "HEADING" ? level : null),
    }),
    marker: t.exposeString("marker", { nullable: true, description: "A list item's bullet or number, as shown." }),
    box: t.field({
      type: BoxType,
      description: "Around all of it.",
      resolve: ({ boxes }) => ({ pageNumber: boxes[0].pageNumber, ...boundsOf(boxes) }),
    }),
  }),
});
