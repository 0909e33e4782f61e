import { GraphQLStreamDirective } from "@graphql-tools/utils";
import { type GraphQLResolveInfo, getDirectiveValues } from "graphql";
import { type FolderHit, searchFolder } from "../../documents/folder-search.ts";
import { QuireError } from "../../model/problem.ts";
import { builder } from "../builder.ts";
import { toGraphQLError } from "../guard-resolvers.ts";
import { OcrModeEnum } from "./document.ts";
import { checkedQuery, QUERY_ARGS, SearchHitType, STRETCH_ARGS, stretchOf } from "./search.ts";

builder.queryField("search", (t) =>
  t.field({
    type: [SearchHitType],
    nullable: true,
    description:
      "Hits in the served folder's files, their members and their attachments, in path order. There is no index: " +
      "files are read until there are `first` hits, and `@stream` sends each as it is found.",
    args: {
      ...QUERY_ARGS,
      glob: t.arg.string({ required: true, defaultValue: "**/*", description: "Matches paths, ignoring case." }),
      ocr: t.arg({ type: OcrModeEnum, required: true, defaultValue: "AUTO", description: "When to use OCR." }),
      ...STRETCH_ARGS,
    },
    async resolve(_, args, { session, delivery }, info) {
      const { first, after: position, path } = stretchOf(args, true);
      const after = path === undefined ? undefined : { path, position };
      const hits = await searchFolder(session, {
        query: checkedQuery(args),
        glob: args.glob,
        ocr: args.ocr,
        first,
        after,
      });
      // Only Quire's own executor takes a list that is still being made.
      if (delivery && isStreamed(info)) return withCodedFailure(hits) as unknown as FolderHit[];
      const all: FolderHit[] = [];
      for await (const hit of hits) all.push(hit);
      return all;
    },
  }),
);

function isStreamed({ fieldNodes: [node], variableValues }: GraphQLResolveInfo): boolean {
  return getDirectiveValues(GraphQLStreamDirective, node, variableValues)?.if === true;
}

async function* withCodedFailure<Item>(items: AsyncIterable<Item>): AsyncGenerator<Item> {
  try {
    yield* items;
  } catch (error) {
    throw error instanceof QuireError ? toGraphQLError(error) : error;
  }
}
