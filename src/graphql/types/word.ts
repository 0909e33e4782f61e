import type { GraphQLResolveInfo } from "graphql";
import type { Box } from "../../model/geometry.ts";
import type { PageText } from "../../model/page-content.ts";
import { builder } from "../builder.ts";
import type { Context } from "../context.ts";
import { spendResponseBytes } from "../guard-resolvers.ts";
import { RectInterface } from "./geometry.ts";

interface PlacedWord extends Box {
  text: string;
}

// A field added here also needs its column in write-words-json.ts.
export const WordType = builder.objectRef<PlacedWord>("Word").implement({
  description: "A word and its box, from the positions of its glyphs.",
  interfaces: [RectInterface],
  fields: (t) => ({
    text: t.exposeString("text", { description: "In logical order, with ligatures expanded." }),
    pageNumber: t.exposeInt("pageNumber", { description: "From 1." }),
  }),
});

export function resolveWords(
  page: PageText,
  pageNumber: number,
  context: Context,
  info: GraphQLResolveInfo,
): PlacedWord[] {
  if (context.wordLists) {
    // Once the response is too large, no further list is written.
    spendResponseBytes(context, 0);
    spendResponseBytes(context, context.wordLists.add(page, pageNumber, info));
    return [];
  }
  const { text, spans, boxes } = page;
  return Array.from({ length: spans.length / 2 }, (_, word) => ({
    text: text.slice(spans[2 * word], spans[2 * word + 1]),
    pageNumber,
    x0: boxes[4 * word],
    top: boxes[4 * word + 1],
    x1: boxes[4 * word + 2],
    bottom: boxes[4 * word + 3],
  }));
}
