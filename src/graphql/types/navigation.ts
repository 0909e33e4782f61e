import type { Link, OutlineItem } from "../../model/navigation.ts";
import { builder } from "../builder.ts";
import { BoxType } from "./geometry.ts";

export const LinkType = builder.objectRef<Link>("Link").implement({
  description: "A clickable area of a page.",
  fields: (t) => ({
    url: t.exposeString("url", { nullable: true, description: "Set when it leads out of the document." }),
    targetPage: t.exposeInt("targetPage", { nullable: true, description: "Set when it leads to one of its pages." }),
    text: t.exposeString("text", { nullable: true, description: "The text under it." }),
    box: t.expose("box", { type: BoxType, description: "The area." }),
  }),
});

export const OutlineItemType = builder.objectRef<OutlineItem>("OutlineItem").implement({
  description: "A bookmark.",
  fields: (t) => ({
    title: t.exposeString("title", { description: "As shown." }),
    level: t.exposeInt("level", { description: "Its depth, from 1." }),
    pageNumber: t.exposeInt("pageNumber", { nullable: true, description: "Null when it leads to no page." }),
  }),
});
