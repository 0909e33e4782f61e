import type { Rect, Rotation } from "./geometry.ts";

/** One object for each font, so that two words' fonts compare by identity. */
export interface FontStyle {
  name: string | null;
  bold: boolean;
  italic: boolean;
  monospace: boolean;
}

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
}

export interface Fill extends Rect {
  /** 0xRRGGBB. */
  color: number;
}

/** What layout works from, whether it came from a content stream or from OCR. */
export interface PageContent {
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
export interface PageText {
  /** Words are parted by a space, lines by a line feed, and blocks by a blank line. */
  text: string;
  /** Start and end in `text`, for each word. */
  spans: Uint32Array;
  /** x0, top, x1 and bottom, for each word. */
  boxes: Float32Array;
  /** Font size, index into `fontNames`, and confidence or NaN, for each word. */
  traits: Float32Array;
  fontNames: (string | null)[];
}
