import type { Place } from "../../documents/parts.ts";
import { builder } from "../builder.ts";
import { DocumentType } from "./document-ref.ts";

export const PlaceType = builder.objectRef<Place>("Place").implement({
  description: "Where in a file something stands.",
  fields: (t) => ({
    document: t.expose("document", {
      type: DocumentType,
      description: "The document itself, or the archive member or attachment that holds it.",
    }),
    pageNumber: t.exposeInt("pageNumber", { nullable: true, description: "From 1, in formats that have pages." }),
    slideNumber: t.exposeInt("slideNumber", { nullable: true, description: "From 1, in a presentation." }),
    sheetName: t.exposeString("sheetName", { nullable: true, description: "In a workbook." }),
  }),
});
