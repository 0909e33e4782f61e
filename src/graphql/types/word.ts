import type { GraphQLResolveInfo } from "graphql";
import type { Box } from "../../model/geometry.ts";
import type { PageText } from "../../model/page-content.ts";
import { builder } from "../builder.ts";
import type { Context } from "../context.ts";
import { answerWithJson } from "../guard-resolvers.ts";
import { selectedFields } from "../selection.ts";
import { writeWordsJson } from "../write-words-json.ts";
import { RectInterface, rounded } from "./geometry.ts";

interface PlacedWord extends Box {
  text: string;
  fontName: string | null;
  fontSize: number;
  confidence: number | null;
}

// A field added here also needs its column in write-words-json.ts.
export const WordType = builder.objectRef<PlacedWord>("Word").implement({
  description: "A word and its box, from the positions of its glyphs.",
  interfaces: [RectInterface],
  fields: (t) => ({
    text: t.exposeString("text", { description: "In logical order, with ligatures expanded." }),
    pageNumber: t.exposeInt("pageNumber", { description: "From 1." }),
    fontName: t.exposeString("fontName", {
      nullable: true,
      description: "Null where the file names none, as in a scan.",
    }),
    fontSize: t.exposeFloat("fontSize", { nullable: true, description: "In points." }),
    confidence: t.exposeFloat("confidence", {
      nullable: true,
      description: "From 0 to 1 for a word read by OCR. Null for a file's own text.",
    }),
  }),
});

export async function resolveWords(
  page: PageText,
  pageNumber: number,
  context: Context,
  info: GraphQLResolveInfo,
): Promise<PlacedWord[]> {
  // Many pages arrive at once, from the cache or in one batch.
  if (context.delivery?.pace.isSpent()) await context.delivery.pace.nextTurn();
  if (answerWithJson(context, info, () => writeWordsJson(page, pageNumber, selectedFields(info)))) return [];
  const { text, spans, boxes, traits, fontNames } = page;
  return Array.from({ length: spans.length / 2 }, (_, word) => ({
    text: text.slice(spans[2 * word], spans[2 * word + 1]),
    pageNumber,
    x0: boxes[4 * word],
    top: boxes[4 * word + 1],
    x1: boxes[4 * word + 2],
    bottom: boxes[4 * word + 3],
    fontSize: rounded(traits[3 * word]),
    fontName: fontNames[traits[3 * word + 1]],
    confidence: Number.isNaN(traits[3 * word + 2]) ? null : rounded(traits[3 * word + 2]),
  }));
}
