import { type Box, rounded } from "../../model/geometry.ts";
import type { Block } from "../../model/page-content.ts";
import { builder } from "../builder.ts";
import { BoxType } from "./geometry.ts";

const PdfBoundsType = builder.objectRef<Block["bounds"]>("PdfBounds").implement({
  description: "A run's place in the PDF's own space, whose origin is bottom-left.",
  fields: (t) => ({
    x: t.float({ description: "Where the run starts.", resolve: ({ x }) => rounded(x) }),
    y: t.float({ description: "Its baseline.", resolve: ({ y }) => rounded(y) }),
    width: t.float({ description: "Its length along the baseline.", resolve: ({ width }) => rounded(width) }),
    height: t.float({ description: "Its font size.", resolve: ({ height }) => rounded(height) }),
  }),
});

export const BlockType = builder.objectRef<Block & Box>("Block").implement({
  description: "A run of text as the file draws it.",
  fields: (t) => ({
    text: t.exposeString("text", { description: "Never blank." }),
    box: t.field({ type: BoxType, description: "On the page as displayed.", resolve: (block) => block }),
    bounds: t.expose("bounds", { type: PdfBoundsType, description: "In the PDF's own space." }),
    fontName: t.exposeString("fontName", { nullable: true, description: "Null when the font has none." }),
    fontSize: t.float({ description: "In points, as displayed.", resolve: ({ fontSize }) => rounded(fontSize) }),
  }),
});
