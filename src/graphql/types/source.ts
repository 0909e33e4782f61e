import { DocumentHandle, type OpenOptions } from "../../documents/document-handle.ts";
import { openById } from "../../documents/ids.ts";
import type { Source } from "../../sources/source-file.ts";
import { builder } from "../builder.ts";
import type { Context } from "../context.ts";
import { FileScalar } from "./scalars.ts";

export const SourceInput = builder.inputType("Source", {
  description: "Where a document's bytes come from. Give exactly one.",
  isOneOf: true,
  fields: (t) => ({
    path: t.string({ description: "Relative to the served folder, and confined to it." }),
    id: t.id({ description: "The `id` of a stored or served document, or of a member of one." }),
    upload: t.field({ type: FileScalar, description: "A GraphQL multipart upload." }),
    base64: t.string({ description: "The bytes, as base64 or a base64 data URL." }),
    html: t.string({ description: "HTML text, such as a browser's rendered DOM." }),
    url: t.string({ description: "Fetched only from hosts that the operator allowed." }),
  }),
});

export async function openDocument(
  { session }: Context,
  source: Source,
  options?: OpenOptions,
): Promise<DocumentHandle> {
  if (source.id != null) return openById(session, source.id, options);
  return new DocumentHandle(session, await session.open(source), options);
}
