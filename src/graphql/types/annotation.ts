import { type HeldAnnotation, placeOf } from "../../documents/parts.ts";
import type { AnnotationKind } from "../../model/annotation.ts";
import { builder } from "../builder.ts";
import { describedEnum } from "./described-enum.ts";
import { BoxType } from "./geometry.ts";
import { PlaceType } from "./place.ts";
import { DateTimeScalar } from "./scalars.ts";

export const AnnotationKindEnum = describedEnum<AnnotationKind>("AnnotationKind", "What an annotation shows.", {
  NOTE: "A sticky note, a reply, or a comment in an Office file.",
  HIGHLIGHT: "Colour over words.",
  UNDERLINE: "A straight or wavy line under words.",
  STRIKEOUT: "A line through words.",
  FREE_TEXT: "Text typed onto the page.",
  STAMP: "A stamp, such as APPROVED.",
  INK: "Drawn by hand.",
  SHAPE: "A line, a rectangle, an ellipse or a polygon.",
  OTHER: "Any other markup.",
});

export const AnnotationType = builder.objectRef<HeldAnnotation>("Annotation");

AnnotationType.implement({
  description: "A PDF's markup, or a comment in an Office file.",
  fields: (t) => ({
    kind: t.expose("kind", { type: AnnotationKindEnum, description: "What it shows." }),
    place: t.field({ type: PlaceType, description: "Where it stands.", resolve: placeOf }),
    boxes: t.expose("boxes", {
      type: [BoxType],
      description: "One for each line that it marks. Empty in formats that have no pages.",
    }),
    text: t.exposeString("text", { nullable: true, description: "What its author wrote." }),
    quote: t.exposeString("quote", { nullable: true, description: "The document's words that it marks." }),
    author: t.exposeString("author", { nullable: true, description: "As the file names them." }),
    createdAt: t.expose("createdAt", { type: DateTimeScalar, nullable: true, description: "When it was made." }),
    color: t.exposeString("color", { nullable: true, description: "Such as `#ffd400`." }),
    replies: t.field({
      type: [AnnotationType],
      description: "In the file's order.",
      resolve: ({ replies, document, spot }) => replies.map((reply) => ({ ...reply, document, spot })),
    }),
  }),
});
