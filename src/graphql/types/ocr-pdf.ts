import { ocrPdf } from "../../documents/ocr-pdf.ts";
import { builder } from "../builder.ts";
import { DocumentType } from "./document.ts";
import { KEEP_SECONDS } from "./mutations.ts";
import { openDocument, SourceInput } from "./source.ts";

builder.mutationField("ocrPdf", (t) =>
  t.field({
    type: DocumentType,
    nullable: true,
    description: "Stores a copy in which each scanned page has an invisible text layer. The source is never changed.",
    args: {
      source: t.arg({ type: SourceInput, required: true, description: "A PDF, or an image file, which gives a PDF." }),
      password: t.arg.string({ description: "Opens a locked PDF. The copy stays locked." }),
      keepSeconds: t.arg.int(KEEP_SECONDS),
    },
    resolve: async (_, { source, password, keepSeconds }, context) =>
      ocrPdf(await openDocument(context, source, { password }), keepSeconds),
  }),
);
