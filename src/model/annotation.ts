import type { Box, Rect } from "./geometry.ts";

export type AnnotationKind =
  "NOTE" | "HIGHLIGHT" | "UNDERLINE" | "STRIKEOUT" | "FREE_TEXT" | "STAMP" | "INK" | "SHAPE" | "OTHER";

export interface Annotation {
  kind: AnnotationKind;
  boxes: Box[];
  /** What its author wrote. */
  text: string | null;
  /** The document's words that it marks. */
  quote: string | null;
  author: string | null;
  /** As `toTimestamp` writes it. */
  createdAt: string | null;
  /** Such as `#ffd400`. */
  color: string | null;
  replies: Annotation[];
}

/** As the caller gave it, unchecked. */
export interface NewAnnotation {
  kind: AnnotationKind;
  pageNumber: number;
  boxes: Rect[];
  text?: string | null;
  author?: string | null;
  color?: string | null;
}
