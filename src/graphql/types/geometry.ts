import type { Box, Rect } from "../../model/geometry.ts";
import { builder } from "../builder.ts";

/** Coordinates are given to a hundredth of a point. */
export const COORDINATE_STEPS = 100;

export function rounded(points: number): number {
  return Math.round(points * COORDINATE_STEPS) / COORDINATE_STEPS;
}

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
