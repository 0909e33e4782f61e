import type { Metadata, MetadataEntry } from "../../model/metadata.ts";
import { builder } from "../builder.ts";
import { DateTimeScalar } from "./scalars.ts";

const MetadataEntryType = builder.objectRef<MetadataEntry>("MetadataEntry").implement({
  description: "One entry as the file has it.",
  fields: (t) => ({
    key: t.exposeString("key", { description: "As the file spells it." }),
    value: t.exposeString("value", { description: "Never empty." }),
  }),
});

export const MetadataType = builder.objectRef<Metadata>("Metadata").implement({
  description: "What a document says of itself. What it does not say is null.",
  fields: (t) => ({
    title: t.exposeString("title", { nullable: true, description: "Its title, or a mail's subject." }),
    author: t.exposeString("author", { nullable: true, description: "Who wrote or sent it." }),
    subject: t.exposeString("subject", { nullable: true, description: "What it is about." }),
    keywords: t.exposeString("keywords", { nullable: true, description: "As one string." }),
    creator: t.exposeString("creator", { nullable: true, description: "The program that it was written in." }),
    producer: t.exposeString("producer", { nullable: true, description: "The program that wrote the file." }),
    language: t.exposeString("language", { nullable: true, description: "A language tag, such as `en-GB`." }),
    createdAt: t.expose("createdAt", { type: DateTimeScalar, nullable: true, description: "When it was made." }),
    modifiedAt: t.expose("modifiedAt", { type: DateTimeScalar, nullable: true, description: "Its last change." }),
    entries: t.expose("entries", {
      type: [MetadataEntryType],
      description: "Every non-empty entry: `Title`, `CreationDate`, custom keys; `Geometry` and `Format` of an image.",
    }),
  }),
});
