export const LAYER_FONT_NAME = "QuireGlyphless";

/** Of its one glyph, in thousandths of an em. They give a word the box that OCR gave it. */
export const GLYPH = { em: 1000, width: 500, ascent: 800, descent: -200 };
