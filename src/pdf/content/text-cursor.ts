import type { GlyphList } from "../../layout/words/glyph-list.ts";
import { boldStyleOf, Pen, slantOf } from "../../layout/words/pen.ts";
import type { Font, FontDefinition } from "../fonts/font.ts";
import { loadFont } from "../fonts/load-font.ts";
import { type Lexer, NUMBER, STRING } from "../lexer.ts";
import { IDENTITY } from "../matrix.ts";
import type { GraphicsState } from "./graphics-state.ts";
import type { Mark } from "./marked-content.ts";
import { FILL_AND_STROKE, paintOf } from "./text-paint.ts";

const ASCENT = 0.8;
const VERTICAL_ASCENT = 0.5;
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

  // Where the next run goes, in its pen's frame. A step is one unit of advance in text space.
  #pen: Pen | undefined = undefined;
  #origin = Number.NaN;
  #baseline = Number.NaN;
  #step = Number.NaN;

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
   * Adds the glyphs of the operands from `first` on: strings, and numbers that kern them. It stops before a step
   * backwards, so that a run never overlaps itself, and returns the operand to go on from.
   */
  show(lexer: Lexer, first: number, state: GraphicsState, mark: Mark, list: GlyphList): number {
    const font = state.font ?? loadFont();
    const pen = this.#aim(font.definition, state, mark);
    if (!pen) return lexer.count;
    const firstGlyph = list.count;
    const end = this.#place(lexer, first, font, state, list);
    list.setPen(firstGlyph, pen, this.#baseline);
    return end;
  }

  /** Undefined when the matrices leave the text no size or no place. */
  #aim({ isVertical, emScale, style }: FontDefinition, state: GraphicsState, mark: Mark): Pen | undefined {
    const { fontSize, matrix } = state;
    const line = this.#line;
    const a = line[0] * matrix[0] + line[1] * matrix[2];
    const b = line[0] * matrix[1] + line[1] * matrix[3];
    const c = line[2] * matrix[0] + line[3] * matrix[2];
    const d = line[2] * matrix[1] + line[3] * matrix[3];
    const x = this.#x * a + (this.#y + state.rise) * c + line[4] * matrix[0] + line[5] * matrix[2] + matrix[4];
    const y = this.#x * b + (this.#y + state.rise) * d + line[4] * matrix[1] + line[5] * matrix[3] + matrix[5];
    const stretch = isVertical ? -1 : state.horizontalScale;
    const stepX = (isVertical ? c : a) * stretch;
    const stepY = (isVertical ? d : b) * stretch;
    // A negative font size writes backwards and upside down.
    const step = Math.sqrt(stepX * stepX + stepY * stepY) * Math.sign(fontSize);
    const dx = stepX / step;
    const dy = stepY / step;
    const size = Math.abs((((a * d - b * c) * stretch) / step) * fontSize) * emScale;
    this.#step = step;
    this.#origin = x * dx + y * dy;
    this.#baseline = y * dx - x * dy;
    if (!(size > MIN_SCALE && Number.isFinite(size + x + y))) return undefined;
    const font = state.renderMode === FILL_AND_STROKE ? boldStyleOf(style) : style;
    const color = state.fillColor;
    // The pen stays the same object while nothing changes, so that word building can compare pens by identity.
    const pen = this.#pen;
    const markId = mark.id;
    const isFlat = state.renderMode === 0 && state.fillSpace === "device" && state.isOpaque;
    const paint = paintOf(state, slantOf(dx, dy), mark.artifact, pen?.paint);
    const looksAlike = pen?.font === font && pen.fontSize === size && pen.color === color && pen.markId === markId;
    if (looksAlike && pen.paint === paint && pen.isFlat === isFlat && pen.dx === dx && pen.dy === dy) return pen;
    const ascent = isVertical ? VERTICAL_ASCENT : ASCENT;
    this.#pen = new Pen({ font, color, isFlat, markId, paint }, size, dx, dy, ascent);
    return this.#pen;
  }

  /** The innermost loop of extraction. */
  #place(lexer: Lexer, first: number, font: Font, state: GraphicsState, list: GlyphList): number {
    const { kinds, numbers, offsets, text, count } = lexer;
    const { isVertical, codeBytes, cmap } = font.definition;
    const direction = isVertical ? -1 : 1;
    const em = state.fontSize * this.#step;
    const characterSpacing = state.characterSpacing * this.#step * direction;
    const wordSpacing = state.wordSpacing * this.#step * direction;
    const kerning = (em / KERNING_UNITS) * direction;
    const { glyphs, starts, ends } = list.reserve(offsets[count] - offsets[first]);
    let index = list.count;
    let along = this.#origin;
    let operand = first;
    for (; operand < count; operand++) {
      if (kinds[operand] === NUMBER) {
        if (numbers[operand] * direction > MAX_KERNING && operand > first) break;
        along -= numbers[operand] * kerning;
      }
      if (kinds[operand] !== STRING) continue;
      for (let position = offsets[operand], end = offsets[operand + 1]; position < end; index++) {
        const length = codeBytes || (cmap?.codeLength(text, position) ?? 1);
        let code = text[position++];
        for (let more = length - 1; more > 0; more--) code = code * 256 + (position < end ? text[position++] : 0);
        const glyph = font.glyphOf(code);
        const advance = glyph.advance * em;
        glyphs[index] = glyph;
        starts[index] = along;
        ends[index] = advance > 0 ? along + advance : along;
        along += advance + (code === SPACE_CODE && length === 1 ? characterSpacing + wordSpacing : characterSpacing);
      }
    }
    list.count = index;
    const advance = (along - this.#origin) / this.#step;
    this.#x += isVertical ? 0 : advance * state.horizontalScale;
    this.#y -= isVertical ? advance : 0;
    return operand;
  }
}
