import { storedIdOf } from "../../documents/ids.ts";
import { assemblePdf, deleteDocument, editPdf, storeDocument } from "../../documents/stored-documents.ts";
import { builder } from "../builder.ts";
import { AnnotationKindEnum } from "./annotation.ts";
import { DocumentType } from "./document.ts";
import { BoxInput } from "./geometry.ts";
import { openDocument, SourceInput } from "./source.ts";

const FormValueInput = builder.inputType("FormValueInput", {
  description: "A field's new value. Give one of `value`, `values` and `checked`.",
  fields: (t) => ({
    name: t.string({ required: true, description: "The field's fully qualified name." }),
    value: t.string({ description: "Text, a state name, or a choice's export value." }),
    values: t.stringList({ description: "The selection of a multi-select list." }),
    checked: t.boolean({ description: "For a checkbox." }),
  }),
});

const AnnotationInput = builder.inputType("AnnotationInput", {
  description: "A note, or a mark on some text.",
  fields: (t) => ({
    kind: t.field({
      type: AnnotationKindEnum,
      required: true,
      description: "NOTE, HIGHLIGHT, UNDERLINE or STRIKEOUT.",
    }),
    pageNumber: t.int({ required: true, description: "From 1." }),
    boxes: t.field({ type: [BoxInput], required: true, description: "Where it lies, such as a search hit's boxes." }),
    text: t.string({ description: "What its author says." }),
    author: t.string({ description: "The name that viewers show with it." }),
    color: t.string({ description: "Such as `#ffd400`." }),
  }),
});

const PdfPartInput = builder.inputType("PdfPartInput", {
  description: "Pages of one PDF.",
  fields: (t) => ({
    source: t.field({ type: SourceInput, required: true, description: "The PDF." }),
    password: t.string({ description: "Opens a locked PDF." }),
    pages: t.intList({ description: "Page numbers, in the order wanted. All by default." }),
    rotate: t.int({ required: true, defaultValue: 0, description: "Degrees clockwise, a multiple of 90." }),
    discardSignatures: t.boolean({
      required: true,
      defaultValue: false,
      description: "No signature survives assembly, so a signed PDF is refused without this.",
    }),
  }),
});

export const KEEP_SECONDS = { description: "The result is deleted after this long. By default it stays." };

builder.mutationFields((t) => ({
  storeDocument: t.field({
    type: DocumentType,
    nullable: true,
    description: "Keeps the bytes until deleted, so later queries name them by `id`.",
    args: {
      source: t.arg({ type: SourceInput, required: true, description: "The bytes to keep." }),
      name: t.arg.string({ description: "By default, the source's own." }),
      keepSeconds: t.arg.int(KEEP_SECONDS),
    },
    resolve: async (_, { source, ...options }, context) => storeDocument(await openDocument(context, source), options),
  }),
  deleteDocument: t.boolean({
    nullable: true,
    description: "Deletes a stored document, and ends its URLs. False when there was none.",
    args: { id: t.arg.id({ required: true, description: "The stored document." }) },
    resolve: (_, { id }, { session }) => deleteDocument(session, storedIdOf(id)),
  }),
  fillForm: t.field({
    type: DocumentType,
    nullable: true,
    description: "Stores a filled copy. The source is never changed.",
    args: {
      source: t.arg({ type: SourceInput, required: true, description: "The form." }),
      password: t.arg.string({ description: "Opens a locked PDF. The copy stays locked." }),
      values: t.arg({ type: [FormValueInput], required: true, description: "Other fields stay as they are." }),
      flatten: t.arg.boolean({ required: true, defaultValue: false, description: "Turns fields into page content." }),
      keepSeconds: t.arg.int(KEEP_SECONDS),
    },
    resolve: async (_, { source, password, values, flatten, keepSeconds }, context) =>
      editPdf(await openDocument(context, source, { password }), "fillForm", { values, flatten }, keepSeconds),
  }),
  annotatePdf: t.field({
    type: DocumentType,
    nullable: true,
    description: "Stores a copy with the annotations added. The source is never changed.",
    args: {
      source: t.arg({ type: SourceInput, required: true, description: "The PDF." }),
      password: t.arg.string({ description: "Opens a locked PDF. The copy stays locked." }),
      annotations: t.arg({ type: [AnnotationInput], required: true, description: "Those that it has are kept." }),
      keepSeconds: t.arg.int(KEEP_SECONDS),
    },
    resolve: async (_, { source, password, annotations, keepSeconds }, context) =>
      editPdf(await openDocument(context, source, { password }), "annotatePdf", annotations, keepSeconds),
  }),
  assemblePdf: t.field({
    type: DocumentType,
    nullable: true,
    description: "Stores a new PDF made of the given pages: split, merge, reorder or rotate.",
    args: {
      parts: t.arg({ type: [PdfPartInput], required: true, description: "In the order wanted." }),
      name: t.arg.string({ description: "The new file's name." }),
      keepSeconds: t.arg.int(KEEP_SECONDS),
    },
    async resolve(_, { parts, ...options }, context) {
      const sources = await Promise.all(
        parts.map(({ source, password }) => openDocument(context, source, { password })),
      );
      const selections = parts.map(({ pages, rotate, discardSignatures }) => ({
        pages: pages ?? undefined,
        rotate,
        discardSignatures,
      }));
      return assemblePdf(context.session, sources, selections, options);
    },
  }),
}));
