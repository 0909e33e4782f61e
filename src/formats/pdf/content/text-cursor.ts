import type { Pen } from "../../../layout/words/glyph.ts";
import type { GlyphList } from "../../../layout/words/glyph-list.ts";
import { emboldened } from "../../../layout/words/overprints.ts";
import type { Rotation } from "../../../model/geometry.ts";
import type { Font } from "../fonts/font.ts";
import { loadFont } from "../fonts/load-font.ts";
import { type Lexer, NUMBER, STRING } from "../lexer.ts";
import { IDENTITY } from "../matrix.ts";
import type { GraphicsState } from "./graphics-state.ts";

const ASCENT = 0.8;
const VERTICAL_ASCENT = 0.5;
const FILL_AND_STROKE = 2;
const SPACE_CODE = 32;
const KERNING_UNITS = 1000;
const MAX_KERNING = 200;
const MIN_SCALE = 1e-6;

/** The text matrices, and the placing of glyphs that they govern. */
export class TextCursor {
  readonly #line = Float64Array.from(IDENTITY);
  /** How far shown text has moved the text matrix from the line matrix, in text space. */
  #x = 0;
  #y = 0;
  #pen: Pen | undefined;

  setMatrix(matrix: ArrayLike<number>): void {
    for (let index = 0; index < 6; index++) this.#line[index] = matrix[index];
    this.#x = this.#y = 0;
  }

  moveLine(x: number, y: number): void {
    const line = this.#line;
    line[4] += x * line[0] + y * line[2];
    line[5] += x * line[1] + y * line[3];
    this.#x = this.#y = 0;
  }

  /**
   * Adds the glyphs of the operands from `firstOperand` on: strings, and numbers that kern them. It stops before a step
   * backwards, so that a run never overlaps itself, and returns the operand to go on from.
   */
  show(lexer: Lexer, firstOperand: number, state: GraphicsState, markId: number, list: GlyphList): number {
    const font = state.font ?? loadFont();
    const { isVertical, emScale, codeBytes, cmap } = font.definition;
    const { fontSize, matrix } = state;
    const line = this.#line;
    const a = line[0] * matrix[0] + line[1] * matrix[2];
    const b = line[0] * matrix[1] + line[1] * matrix[3];
    const c = line[2] * matrix[0] + line[3] * matrix[2];
    const d = line[2] * matrix[1] + line[3] * matrix[3];
    const y = this.#y + state.rise;
    const originX = this.#x * a + y * c + line[4] * matrix[0] + line[5] * matrix[2] + matrix[4];
    const originY = this.#x * b + y * d + line[4] * matrix[1] + line[5] * matrix[3] + matrix[5];

    // A step is one unit of advance, as displayed. A negative font size writes backwards and upside down.
    const stretch = isVertical ? -1 : state.horizontalScale;
    const stepX = (isVertical ? c : a) * stretch;
    const stepY = (isVertical ? d : b) * stretch;
    const step = Math.sqrt(stepX * stepX + stepY * stepY) * Math.sign(fontSize);
    const dx = stepX / step + 0;
    const dy = stepY / step + 0;
    const size = Math.abs((((a * d - b * c) * stretch) / step) * fontSize) * emScale;
    const origin = originX * dx + originY * dy;
    const baseline = originY * dx - originX * dy;
    if (!(size > MIN_SCALE && Number.isFinite(size + origin + baseline))) return lexer.count;
    const pen = this.#penFor(font, state, size, dx, dy, markId);

    const spacingSign = isVertical ? -1 : 1;
    const characterSpacing = state.characterSpacing * spacingSign;
    const wordSpacing = state.wordSpacing * spacingSign;
    const kerning = (fontSize / KERNING_UNITS) * spacingSign;
    const { kinds, numbers, offsets, text } = lexer;
    let advance = 0;
    let operand = firstOperand;
    for (; operand < lexer.count; operand++) {
      if (kinds[operand] === NUMBER) {
        if (numbers[operand] * spacingSign > MAX_KERNING && operand > firstOperand) break;
        advance -= numbers[operand] * kerning;
      }
      if (kinds[operand] !== STRING) continue;
      for (let position = offsets[operand], end = offsets[operand + 1]; position < end; ) {
        const length = codeBytes || (cmap?.codeLength(text, position) ?? 1);
        let code = text[position++];
        for (let more = length - 1; more > 0; more--) code = code * 256 + (position < end ? text[position++] : 0);
        const glyph = font.glyphOf(code);
        const start = origin + advance * step;
        advance += glyph.advance * fontSize;
        const stop = origin + advance * step;
        list.add(glyph, pen, start, Math.max(start, stop), baseline);
        advance += code === SPACE_CODE && length === 1 ? characterSpacing + wordSpacing : characterSpacing;
      }
    }
    if (isVertical) this.#y -= advance;
    else this.#x += advance * stretch;
    return operand;
  }

  /** The same object while nothing changes, so that word building can compare pens by identity. */
  #penFor({ definition }: Font, state: GraphicsState, size: number, dx: number, dy: number, markId: number): Pen {
    const font = state.renderMode === FILL_AND_STROKE ? emboldened(definition.style) : definition.style;
    const color = state.fillColor;
    const pen = this.#pen;
    if (pen?.font === font && pen.size === size && pen.color === color && pen.markId === markId) {
      if (pen.dx === dx && pen.dy === dy) return pen;
    }
    const ascent = definition.isVertical ? VERTICAL_ASCENT : ASCENT;
    this.#pen = { font, size, color, markId, dx, dy, rotation: rotationOf(dx, dy), ascent };
    return this.#pen;
  }
}

function rotationOf(dx: number, dy: number): Rotation {
  if (Math.abs(dx) >= Math.abs(dy)) return dx > 0 ? 0 : 180;
  return dy > 0 ? 90 : 270;
}
