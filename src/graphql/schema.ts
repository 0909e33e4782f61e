import { GraphQLDeferDirective, GraphQLStreamDirective } from "@graphql-tools/utils";
import { type GraphQLSchema, specifiedDirectives, versionInfo } from "graphql";
import { builder } from "./builder.ts";
import "./types/document-connection.ts";
import "./types/document-content.ts";
import "./types/folder-search.ts";
import "./types/format.ts";
import "./types/job.ts";
import "./types/mutations.ts";
import "./types/ocr-pdf.ts";

builder.queryType({ description: "Reads documents. Only what a query selects is computed." });
builder.mutationType({ description: "Stores, deletes and makes documents. No source is ever changed." });

// graphql 17's own `execute` refuses a schema that has these. The handler adds them to its copy.
const incremental = versionInfo.major < 17 ? [GraphQLDeferDirective, GraphQLStreamDirective] : [];
builder.subscriptionType({ description: "Follows long work, over server-sent events." });

export const schema: GraphQLSchema = builder.toSchema({
  directives: [...specifiedDirectives, ...incremental],
});
