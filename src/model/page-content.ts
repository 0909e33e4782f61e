import type { Rect, Rotation } from "./geometry.ts";
import type { Incomplete } from "./problem.ts";
import type { StruckText } from "./struck-text.ts";
import type { Inline } from "./tree.ts";

/** One object for each font, so that two words' fonts compare by identity. */
export interface FontStyle {
  name: string | null;
  bold: boolean;
  italic: boolean;
  monospace: boolean;
  /** Set on the copy of a fixed-width font that the values on a form are given. They are not code. */
  fillsForm?: boolean;
  /** Set for a font that is made for mathematics. */
  math?: MathFace;
}

/**
 * What a mathematical font's Latin letters look like. "extension" has large signs, "signs" any others, and "shared"
 * is one such as Symbol, which prose uses too.
 */
export type MathFace = "italic" | "script" | "blackboard" | "fraktur" | "extension" | "signs" | "shared";

/** One glyph of a level word. */
export interface PlacedGlyph {
  text: string;
  x0: number;
  x1: number;
  baseline: number;
  fontSize: number;
  font: FontStyle;
  /** Whether it is a sign or letter that only mathematics is set in. */
  isMath: boolean;
  /** In ems, for a large sign that hangs from its baseline. Otherwise 0. */
  depth: number;
}

/** What sets text apart from level, solid print. Words that were drawn alike share one. */
export interface Paint {
  /** Degrees clockwise from the word's `rotation`, from -45 to 45. */
  slant: number;
  /** From 0 to 1. */
  opacity: number;
  /** Drawn without ink, as a scan's text layer is. */
  isInvisible: boolean;
  /** Its letters are stroked and not filled. */
  isHollow: boolean;
  artifact: Artifact | null;
}

/** What a PDF marks as no part of its content. */
export type Artifact = "watermark" | "header" | "footer" | "other";

/** Make one with `createWord`. */
export interface Word extends Rect {
  /** Never blank, without spaces, in logical order. */
  text: string;
  /** The way that the baseline runs as displayed. Vertical CJK writing is 90. */
  rotation: Rotation;
  /** A y for rotations 0 and 180, an x for 90 and 270. */
  baseline: number;
  fontSize: number;
  font: FontStyle;
  /** 0xRRGGBB. */
  color: number;
  /** The marked-content id that ties the word to a tagged PDF's structure, or -1. */
  markId: number;
  /** From 0 to 1, for a word read by OCR. */
  confidence?: number;
  /** For a scan's word, degrees clockwise from `rotation`. Its box is as if it were turned level about its centre. */
  lean?: number;
  /** Missing for ordinary print. */
  paint?: Paint;
  /** Its font does not say what some of its glyphs mean, so `text` has a guess or U+FFFD for them. */
  isUnmapped?: boolean;
  /** Its text with its styles, where `font` does not tell all: it is linked, struck, raised or mixed. */
  inlines?: Inline[];
  /** Where a note mark or exponent ends it: itself and that mark, which `words` lists apart and `text` joins. */
  parts?: Word[];
  /** On a page with mathematics, for a word that has some or is not all on one baseline in one font. */
  glyphs?: PlacedGlyph[];
}

/** A word in the coordinates of a frame, which turns the page so that its text runs left to right and down. */
export interface FramedWord extends Word {
  /** The word on the page, where that differs. */
  source?: Word;
}

export interface Fill extends Rect {
  /** 0xRRGGBB. */
  color: number;
}

/** What layout works from, whether it came from a content stream or from OCR. */
export interface PageContent extends Incomplete {
  pageNumber: number;
  width: number;
  height: number;
  /** In the order drawn. */
  words: Word[];
  /** Horizontal and vertical strokes and hairline fills, as rectangles of no thickness. */
  rules: Rect[];
  /** Filled rectangles that are too thick to be rules. */
  fills: Fill[];
  /** Bounds of the paths that have curves or slanted lines, as charts do. */
  drawings: Rect[];
  images: Rect[];
  /** The bounds of the images and paths in each stretch of marked content, by its id. */
  markedShapes?: Map<number, Rect>;
  /** The visible box of each form that the page itself draws. An included chart is often one. */
  forms?: Rect[];
  /** The areas that link to an address. */
  links?: (Rect & { url: string })[];
  /** How many filled shapes have the size and outline of a letter. */
  letterShapes?: number;
}

/** A run of text as the file draws it. */
export interface Block extends Rect {
  text: string;
  bounds: { x: number; y: number; width: number; height: number };
  fontName: string | null;
  fontSize: number;
}

/** The role that a tagged PDF gives to a stretch of marked content. */
export interface Tag {
  /** The standard type of the nearest block-level structure element: P, H1, LI, TD and so on. */
  role: string;
  /** Shared by the marks of one structure element. */
  element: number;
}

/** A page's text in reading order, with its words in columns, which cross between processes cheaply. */
export interface PageText extends StruckText, Incomplete {
  /** Words are parted by a space, lines by a line feed, and blocks by a blank line. It has no strike marks. */
  text: string;
  /** Start and end in `text`, for each word. */
  spans: Uint32Array;
  /** x0, top, x1 and bottom, for each word. */
  boxes: Float32Array;
  /** Font size, index into `fontNames`, and confidence or NaN, for each word. */
  traits: Float32Array;
  fontNames: (string | null)[];
  /** Where OCR read any word: the way that each such word runs, in degrees clockwise. */
  angles?: Float32Array;
}
