import type { Chunk, SearchHit } from "../../model/element.ts";
import { builder } from "../builder.ts";
import { BoxType } from "./geometry.ts";

export const SearchHitType = builder.objectRef<SearchHit>("SearchHit").implement({
  description: "One place where a search's query stands.",
  fields: (t) => ({
    text: t.exposeString("text", { description: "The match, as the document spells it." }),
    context: t.exposeString("context", { description: "The match with the words around it." }),
    pageNumber: t.exposeInt("pageNumber", { nullable: true, description: "Null in formats that have no pages." }),
    boxes: t.expose("boxes", { type: [BoxType], description: "One for each line." }),
  }),
});

export const ChunkType = builder.objectRef<Chunk>("Chunk").implement({
  description: "A piece of a document, for retrieval.",
  fields: (t) => ({
    markdown: t.exposeString("markdown", { description: "At most `maxChars` long." }),
    headings: t.exposeStringList("headings", { description: "The headings above it, outermost first." }),
    boxes: t.expose("boxes", { type: [BoxType], description: "Where it stands, for citation." }),
  }),
});
