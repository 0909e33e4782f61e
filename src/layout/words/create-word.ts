import type { Rect } from "../../model/geometry.ts";
import type { FramedWord, Word } from "../../model/page-content.ts";

type WordLook = Pick<Word, "rotation" | "fontSize" | "font" | "color" | "markId" | "confidence" | "lean" | "paint">;

/** Every word has all its fields in one order, because a second shape would slow each step of layout. */
export function createWord(text: string, rect: Rect, baseline: number, look: WordLook): FramedWord {
  return {
    text,
    x0: rect.x0,
    top: rect.top,
    x1: rect.x1,
    bottom: rect.bottom,
    rotation: look.rotation,
    baseline,
    fontSize: look.fontSize,
    font: look.font,
    color: look.color,
    markId: look.markId,
    confidence: look.confidence,
    lean: look.lean,
    paint: look.paint,
    isUnmapped: false,
    inlines: undefined,
    parts: undefined,
    glyphs: undefined,
    source: undefined,
  };
}
