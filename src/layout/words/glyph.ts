import { RA_VIRAMA, REPH } from "./indic-order.ts";

export const PLAIN = 0;
export const SPACE = 1;
/** A combining mark, or an accent that may be drawn over a letter. */
export const MARK = 2;
export const RIGHT_TO_LEFT = 4;
/** Its text is a guess. Only a plain glyph has this. */
export const UNMAPPED = 8;
/** A letter or spacing sign of a script of India or Sri Lanka. */
export const INDIC = 16;
/** Only mathematics is set in it. Only a plain glyph has this. */
export const MATH = 32;

export class Glyph {
  /** A ligature has several characters, in logical order. */
  readonly text: string;
  kind: number;
  /** In ems, along the baseline. These two start as NaN for the reason that a pen's numbers do. */
  readonly advance: number = Number.NaN;
  /** In ems, for a large sign that hangs from its baseline. */
  depth: number = Number.NaN;

  constructor(text: string, kind: number, advance: number) {
    this.text = text;
    this.kind = kind;
    this.advance = advance;
    this.depth = 0;
  }
}

/** Each spacing accent with its combining form. */
export const ACCENTS = new Map(
  Object.entries({
    "`": "\u0300",
    ˋ: "\u0300",
    "´": "\u0301",
    ˊ: "\u0301",
    ˆ: "\u0302",
    "^": "\u0302",
    "˜": "\u0303",
    "~": "\u0303",
    "¯": "\u0304",
    ˉ: "\u0304",
    "˘": "\u0306",
    "˙": "\u0307",
    "¨": "\u0308",
    "˚": "\u030a",
    "˝": "\u030b",
    ˇ: "\u030c",
    "¸": "\u0327",
    "˛": "\u0328",
  }),
);

export const RIGHT_TO_LEFT_LETTER = /(?=\p{L})[\u0590-\u08ff]/u;
/** Ligatures, the positional forms of Arabic, and radicals that fonts share with the ideographs. */
const PRESENTATION_FORMS = /[\u2f00-\u2fd5\ufb00-\ufdff\ufe70-\ufefc]/g;
const INVISIBLE = /[\p{Cc}\s\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufffe\uffff]/gu;
export const SOFT_HYPHEN = "\u00ad";

const MAX_REPH_ADVANCE = 0.05;

export function createGlyph(drawn: string, advance: number): Glyph {
  const isPlainAscii = drawn.length === 1 && drawn > " " && drawn <= "~";
  const text = isPlainAscii ? drawn : normalize(drawn, advance);
  // A glyph that is mapped to nothing is part of a cluster whose text another glyph carries.
  if (text === "") return new Glyph(text, drawn === "" ? PLAIN : SPACE, advance);
  if (text === RA_VIRAMA && advance < MAX_REPH_ADVANCE) return new Glyph(REPH, INDIC, advance);
  if (ACCENTS.has(text) || (!isPlainAscii && /^\p{Mn}+$/u.test(text))) return new Glyph(text, MARK, advance);
  if (isPlainAscii) return new Glyph(text, PLAIN, advance);
  if (/[\u0900-\u0dff]/.test(text)) return new Glyph(text, INDIC, advance);
  return new Glyph(text, RIGHT_TO_LEFT_LETTER.test(text) ? RIGHT_TO_LEFT : PLAIN, advance);
}

function normalize(text: string, advance: number): string {
  // A soft hyphen that takes up room has been drawn as a hyphen.
  if (text === SOFT_HYPHEN && advance > 0) return "-";
  return text.replace(PRESENTATION_FORMS, (form) => form.normalize("NFKC")).replace(INVISIBLE, "");
}
