import { randomUUID } from "node:crypto";
import type { Word } from "../../../model/page-content.ts";
import { ANNOTATION_FLAGS } from "../../annotations/placement.ts";
import type { PdfPage } from "../../page.ts";
import type { Dict } from "../../pdfjs/core.ts";
import { encodeText, indirect, NewStream, name, newDict } from "../objects.ts";
import type { CheckedAnnotation } from "./check-annotations.ts";
import { drawMarkup } from "./draw-markup.ts";
import { drawNote } from "./draw-note.ts";

interface Setting {
  page: PdfPage;
  words: Word[];
  now: Date;
  /** PDF/A-1 allows no blending. */
  canBlend: boolean;
}

const SUBTYPES = { NOTE: "Text", HIGHLIGHT: "Highlight", UNDERLINE: "Underline", STRIKEOUT: "StrikeOut" };
const { print, noZoom, noRotate } = ANNOTATION_FLAGS;

export function buildAnnotation(annotation: CheckedAnnotation, { page, words, now, canBlend }: Setting): Dict {
  const { kind, text, author, color } = annotation;
  const isNote = kind === "NOTE";
  const { rect, content, quadPoints, blends } = isNote
    ? drawNote(annotation, page)
    : drawMarkup(annotation, page, words, canBlend);
  const date = `D:${now.toISOString().replace(/\D/g, "").slice(0, "YYYYMMDDhhmmss".length)}Z`;
  const appearance = new NewStream(blends ? `/Multiply gs\n${content}` : content, {
    Type: name("XObject"),
    Subtype: name("Form"),
    BBox: rect,
    Resources: newDict({ ExtGState: blends ? newDict({ Multiply: newDict({ BM: name("Multiply") }) }) : undefined }),
  });
  return indirect(
    newDict({
      Type: name("Annot"),
      Subtype: name(SUBTYPES[kind]),
      Rect: rect,
      QuadPoints: quadPoints,
      Name: isNote ? name("Comment") : undefined,
      F: isNote ? print | noZoom | noRotate : print,
      C: color,
      Contents: text ? encodeText(text) : undefined,
      T: author ? encodeText(author) : undefined,
      NM: randomUUID(),
      CreationDate: date,
      M: date,
      P: page.dict.objId ? page.dict : undefined,
      AP: newDict({ N: appearance }),
    }),
  );
}
