import { IDENTITY, type Matrix, multiply } from "../../matrix.ts";
import type { OutlineFont } from "../../render/glyph-cache.ts";
import { type Outline, transformOutline } from "../../render/outline.ts";
import { substituteOutline } from "../../render/substitute-fonts.ts";
import { type CoreFont, type Glyph, makePathFromDrawOPS, OPS, type Operators } from "./names.ts";

/** Keeps pdf.js from handing text to the canvas, or a font's name to its CSS parser. */
const OUTLINES_ONLY = {
  missingFile: false,
  remeasure: false,
  isInvalidPDFjsFont: false,
  systemFontInfo: { css: "serif" },
};

/** Stands for a font in pdf.js's drawing code. Glyphs are outlines, so no font of a document is ever installed. */
export class DrawableFont implements OutlineFont {
  declare readonly isType3Font?: boolean;
  declare readonly vertical?: boolean;
  readonly #font: CoreFont;
  readonly #widths = new Map<string, number>();
  readonly #paths = new Map<string, object>();
  readonly #bitmapOutlines = new Map<string | undefined, Outline | null>();

  constructor(font: CoreFont) {
    Object.assign(this, font.exportData().data, OUTLINES_ONLY);
    this.#font = font;
    for (const [name, procedure] of Object.entries(font.charProcOperatorList ?? {})) {
      this.#bitmapOutlines.set(name, traceOf(procedure, font.fontMatrix ?? IDENTITY));
    }
  }

  outlineOf(glyph: Glyph): Outline | null {
    if (this.isType3Font)
      return this.#bitmapOutlines.has(glyph.operatorListId)
        ? (this.#bitmapOutlines.get(glyph.operatorListId) ?? null)
        : [];
    if (glyph.accent) return null;
    return glyph.isInFont ? this.#compile(glyph.fontChar) : [];
  }

  getPathGenerator(_objects: unknown, fontChar: string): object {
    const path = this.#paths.get(fontChar) ?? makePathFromDrawOPS(this.#compile(fontChar));
    this.#paths.set(fontChar, path);
    return path;
  }

  #widthOf(fontChar: string): number {
    if (!this.#widths.has(fontChar)) {
      for (const glyph of this.#font.glyphCacheValues) this.#widths.set(glyph.fontChar, glyph.width);
    }
    return this.#widths.get(fontChar) ?? 0;
  }

  #compile(fontChar: string): Outline {
    if (this.#font.missingFile) return substituteOutline(this.#font, fontChar, this.#widthOf(fontChar));
    try {
      const outline = this.#font.renderer.getPathJs(fontChar);
      return typeof outline === "string" ? [] : outline;
    } catch {
      // One damaged glyph does not cost the page.
      return [];
    }
  }
}

const INERT_OPERATORS = new Set([OPS.setCharWidthAndBounds, OPS.setCharWidth, OPS.save, OPS.restore]);

/** The outline of a Type 3 glyph that is only a bitmap, as TeX's are. pdf.js has already traced its edges. */
function traceOf({ fnArray, argsArray }: Operators, fontMatrix: Matrix): Outline | null {
  let matrix = fontMatrix;
  let outline: Outline = [];
  for (const [index, operator] of fnArray.entries()) {
    const args = argsArray[index] ?? [];
    if (operator === OPS.transform && fnArray.lastIndexOf(OPS.restore, index) < 0) {
      matrix = multiply(args as number[], matrix);
    } else if (operator === OPS.constructPath && args[0] === OPS.rawFillPath && outline.length === 0) {
      outline = transformOutline((args[1] as [Outline])[0], matrix);
    } else if (!INERT_OPERATORS.has(operator)) {
      return null;
    }
  }
  return outline;
}
