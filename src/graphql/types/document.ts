import { documentId } from "../../documents/ids.ts";
import { pagesOf } from "../../documents/page-handle.ts";
import type { OcrMode } from "../../model/render.ts";
import { builder } from "../builder.ts";
import { signedUrl } from "../signed-url.ts";
import { describedEnum } from "./described-enum.ts";
import { DocumentType } from "./document-ref.ts";
import { MetadataType } from "./metadata.ts";
import { NodeInterface } from "./node.ts";
import { PageType } from "./page.ts";
import { ProblemType } from "./problem.ts";
import { DateTimeScalar } from "./scalars.ts";
import { openDocument, SourceInput } from "./source.ts";

const MAX_GRAPHQL_INT = 2 ** 31 - 1;

export const OcrModeEnum = describedEnum<OcrMode>("OcrMode", "When text is read from a page's image.", {
  AUTO: "For what a page shows and its text layer lacks: a scan, outlined letters, or a font with no usable map.",
  OFF: "Never.",
  FORCE: "For every page, in place of its text layer.",
  PICTURES: "As AUTO, and the pictures on a page that has its own text are read into the body too.",
});

export { DocumentType };

DocumentType.implement({
  interfaces: [NodeInterface],
  description:
    "A lazy handle on a file. A field that fails is null, with a coded error, and its siblings still answer.",
  fields: (t) => ({
    id: t.id({
      description:
        "Names it as it was opened, so another `ocr` or `type` gives another. `source: { id }` and `node` take it, " +
        "unless the request itself brought the bytes.",
      resolve: documentId,
    }),
    name: t.exposeString("name", { nullable: true, description: "The file's name, where its source gives one." }),
    path: t.exposeString("path", {
      nullable: true,
      description: "Set for files of the served folder and members of a container.",
    }),
    mediaType: t.string({
      nullable: true,
      description: "By content first, then by name.",
      resolve: (document) => document.mediaType(),
    }),
    size: t.int({
      description: "In bytes. A file of 2 GiB or more gives the largest Int.",
      resolve: ({ size }) => Math.min(size, MAX_GRAPHQL_INT),
    }),
    modifiedAt: t.field({
      type: DateTimeScalar,
      nullable: true,
      description: "Of the served file, or when it was stored. A member has its container's.",
      resolve: ({ file }) => file.modifiedAt,
    }),
    expiresAt: t.field({
      type: DateTimeScalar,
      nullable: true,
      description: "When a stored document will be deleted. Null when it stays.",
      resolve: ({ file }) => file.expiresAt,
    }),
    sha256: t.string({
      nullable: true,
      description: "Of the bytes, in hexadecimal.",
      resolve: (document) => document.sha256(),
    }),
    downloadUrl: t.string({
      nullable: true,
      description: "A signed URL for the bytes, which expires. Null for bytes that the request itself brought.",
      resolve: (document, _, context) => ((document.file.id ?? document.path) ? signedUrl(context, document) : null),
    }),
    problem: t.field({
      type: ProblemType,
      nullable: true,
      description: "Why the document cannot be opened, or null. Never raises an error itself.",
      resolve: (document) => document.problem(),
    }),
    isEncrypted: t.boolean({
      nullable: true,
      description: "True also when it opens without a password. Null when unreadable. Never raises an error.",
      resolve: (document) => document.isEncrypted(),
    }),
    metadata: t.field({
      type: MetadataType,
      nullable: true,
      description: "What the document says of itself.",
      resolve: (document) => document.run("metadata", null),
    }),
    pageCount: t.int({
      nullable: true,
      description: "Null for formats that have no pages.",
      resolve: async (document) => (await document.summary()).pageCount,
    }),
    page: t.field({
      type: PageType,
      nullable: true,
      description: "Null, with no error, when out of range.",
      args: { number: t.arg.int({ required: true, description: "From 1." }) },
      resolve: async (document, { number }) => (await pagesOf(document, number, number))?.[0],
    }),
    pages: t.field({
      type: [PageType],
      nullable: true,
      description: "Pages `from` to `to`, inclusive; all by default. Null for formats that have no pages.",
      args: {
        from: t.arg.int({ required: true, defaultValue: 1, description: "The first page." }),
        to: t.arg.int({ description: "The last page." }),
      },
      resolve: (document, { from, to }) => pagesOf(document, from, to ?? undefined),
    }),
    container: t.expose("container", {
      type: DocumentType,
      nullable: true,
      description: "The archive, mail or PDF that it is a member of.",
    }),
    children: t.field({
      type: [DocumentType],
      nullable: true,
      description: "Archive members, mail attachments and a PDF's embedded files.",
      resolve: (document) => document.children(),
    }),
  }),
});

builder.queryField("document", (t) =>
  t.field({
    type: DocumentType,
    nullable: true,
    description: "A lazy handle: nothing is parsed until a field needs it.",
    args: {
      source: t.arg({ type: SourceInput, required: true, description: "Where its bytes come from." }),
      password: t.arg.string({ description: "Opens a locked PDF." }),
      type: t.arg.string({ description: "A file extension, for bytes whose type neither content nor name shows." }),
      ocr: t.arg({ type: OcrModeEnum, required: true, defaultValue: "AUTO", description: "When to use OCR." }),
    },
    resolve: (_, { source, ...options }, context) => openDocument(context, source, options),
  }),
);
