import { type Box, COORDINATE_STEPS, type Rect, rounded } from "../../model/geometry.ts";
import { builder } from "../builder.ts";

export { COORDINATE_STEPS, rounded };

export const RectInterface = builder.interfaceRef<Rect>("Rect").implement({
  description: "In points from the top-left of the page as displayed. Times dpi / 72, they are pixels of its render.",
  fields: (t) => ({
    x0: t.float({ description: "The left edge.", resolve: ({ x0 }) => rounded(x0) }),
    top: t.float({ description: "The upper edge.", resolve: ({ top }) => rounded(top) }),
    x1: t.float({ description: "The right edge.", resolve: ({ x1 }) => rounded(x1) }),
    bottom: t.float({ description: "The lower edge.", resolve: ({ bottom }) => rounded(bottom) }),
  }),
});

export const BoxType = builder.objectRef<Box>("Box").implement({
  description: "A rectangle on a page.",
  interfaces: [RectInterface],
  fields: (t) => ({ pageNumber: t.exposeInt("pageNumber", { description: "From 1." }) }),
});

export const BoxInput = builder.inputType("BoxInput", {
  description: "A rectangle, in points from the top-left of the page as displayed.",
  fields: (t) => ({
    x0: t.float({ required: true, description: "The left edge." }),
    top: t.float({ required: true, description: "The upper edge." }),
    x1: t.float({ required: true, description: "The right edge." }),
    bottom: t.float({ required: true, description: "The lower edge." }),
  }),
});
