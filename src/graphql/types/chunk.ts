import type { GraphQLResolveInfo } from "graphql";
import { chunkId } from "../../documents/chunk-id.ts";
import { type Held, placeOf } from "../../documents/parts.ts";
import type { Chunk } from "../../model/parts.ts";
import { BULKY_FIELDS, type ChunkOptions, chunkOptions } from "../../write/chunks/options.ts";
import { builder } from "../builder.ts";
import { selectedFields } from "../selection.ts";
import { BoxType } from "./geometry.ts";
import { PlaceType } from "./place.ts";

export const CHUNK_ARGS = builder.args((t) => ({
  maxChars: t.int({ required: true, defaultValue: 2000, description: "The longest that one may be." }),
  overlap: t.int({
    required: true,
    defaultValue: 0,
    description: "The most characters that one repeats from the one before it, in whole sentences.",
  }),
}));

export function wantedChunks(args: { maxChars: number; overlap: number }, info: GraphQLResolveInfo): ChunkOptions {
  const selected = selectedFields(info).map(({ name }) => name);
  return { ...chunkOptions(args), without: BULKY_FIELDS.filter((field) => !selected.includes(field)) };
}

export const ChunkType = builder.objectRef<Held<Chunk>>("Chunk").implement({
  description: "A piece of a document, for retrieval.",
  fields: (t) => ({
    id: t.id({
      description: "Stays the same while its text and headings do, so that an edit elsewhere re-embeds nothing.",
      resolve: chunkId,
    }),
    markdown: t.exposeString("markdown", { description: "At most `maxChars` long." }),
    text: t.exposeString("text", { description: "The same without markup." }),
    headings: t.exposeStringList("headings", { description: "The headings above it, outermost first." }),
    place: t.field({ type: PlaceType, description: "Where it starts.", resolve: placeOf }),
    boxes: t.expose("boxes", { type: [BoxType], description: "Where it stands, for citation." }),
  }),
});
