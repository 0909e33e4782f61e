import { GraphQLDeferDirective, GraphQLStreamDirective } from "@graphql-tools/utils";
import { type GraphQLSchema, specifiedDirectives } from "graphql";
import { builder } from "./builder.ts";
import "./types/document-connection.ts";
import "./types/document-content.ts";
import "./types/folder-search.ts";
import "./types/format.ts";
import "./types/mutations.ts";

builder.queryType({ description: "Reads documents. Only what a query selects is computed." });
builder.mutationType({ description: "Stores, deletes and makes documents. No source is ever changed." });

export const schema: GraphQLSchema = builder.toSchema({
  directives: [...specifiedDirectives, GraphQLDeferDirective, GraphQLStreamDirective],
});
