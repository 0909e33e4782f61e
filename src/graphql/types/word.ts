import { collectSubFields } from "@graphql-tools/utils";
import { type FieldNode, type GraphQLObjectType, type GraphQLResolveInfo, getNamedType } from "graphql";
import type { Box } from "../../model/geometry.ts";
import type { PageText } from "../../model/page-content.ts";
import { builder } from "../builder.ts";
import type { Context } from "../context.ts";
import { answerWithJson } from "../guard-resolvers.ts";
import { type SelectedField, writeWordsJson } from "../write-words-json.ts";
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
  if (answerWithJson(context, info, () => writeWordsJson(page, pageNumber, selectedFields(info)))) return [];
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

function selectedFields({
  schema,
  fragments,
  variableValues,
  returnType,
  fieldNodes,
}: GraphQLResolveInfo): SelectedField[] {
  const wordType = getNamedType(returnType) as GraphQLObjectType;
  const { fields } = collectSubFields(schema, fragments, variableValues, wordType, fieldNodes as FieldNode[]);
  return Array.from(fields, ([alias, [node]]) => ({ alias, name: node.name.value }));
}
