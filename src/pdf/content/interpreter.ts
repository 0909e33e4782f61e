import { intersect } from "../../layout/rects.ts";
import { clipRun } from "../../layout/words/clip-run.ts";
import type { GlyphList } from "../../layout/words/glyph-list.ts";
import type { Overprints } from "../../layout/words/overprints.ts";
import type { Rect } from "../../model/geometry.ts";
import { enforceLimit, type Limits, limitExceeded } from "../../model/limits.ts";
import { CLOSE, END_OF_DATA, type Lexer, OPEN, STRING } from "../lexer.ts";
import { isUpright, multiply, transformRect } from "../matrix.ts";
import { Coats } from "./coats.ts";
import type { GraphicsState } from "./graphics-state.ts";
import type { Layers } from "./layers.ts";
import { MarkedContent } from "./marked-content.ts";
import { findOperator } from "./operators.ts";
import type { Path } from "./path.ts";
import { Resources } from "./resources.ts";
import { Shapes } from "./shapes.ts";
import { TextCursor } from "./text-cursor.ts";
import type { Form, XObjects } from "./xobjects.ts";

/** Buffers that one page after another reuses. */
export interface Workspace {
  lexer: Lexer;
  path: Path;
  glyphs: GlyphList;
  overprints: Overprints;
}

/** What the pages of a document share. */
export interface DocumentContext {
  limits: Limits;
  layers: Layers;
  xobjects: XObjects;
}

const UNIT_SQUARE = [0, 0, 1, 1];

/** Runs a page's content streams, and collects its glyphs and shapes in one pass. */
export class Interpreter {
  readonly lexer: Lexer;
  readonly path: Path;
  shapes = new Shapes();
  readonly coats: Coats;
  readonly cursor = new TextCursor();
  readonly marks: MarkedContent;
  state: GraphicsState;
  resources: Resources;
  /** Set by W: the path also clips once it is painted. */
  clipsPath = false;

  readonly #workspace: Workspace;
  readonly #context: DocumentContext;
  readonly #page: Rect;
  readonly #openForms: Form[] = [];
  #saved: GraphicsState[] = [];
  #operatorCount = 0;
  #unknownCount = 0;
  #byteCount = 0;
  #lacksObject = false;
  #isInArray = false;

  constructor(workspace: Workspace, context: DocumentContext, state: GraphicsState, resources: Resources) {
    this.#workspace = workspace;
    this.#context = context;
    this.lexer = workspace.lexer;
    this.path = workspace.path;
    this.marks = new MarkedContent(workspace.glyphs, context.layers);
    this.coats = new Coats(workspace.glyphs);
    this.#page = state.clip;
    this.state = state;
    this.resources = resources;
  }

  /** Why a page without text cannot be meant so. Unknown filters and wrong keys leave streams as noise. */
  get damage(): string | undefined {
    if (this.#workspace.glyphs.count > 0) return undefined;
    if (this.#unknownCount * 2 > this.#operatorCount) return "its content is not drawing instructions.";
    return this.#lacksObject ? "what it draws is missing." : undefined;
  }

  run(bytes: Uint8Array): void {
    const { marks } = this;
    const markDepth = marks.depth;
    this.#byteCount += bytes.length;
    enforceLimit(this.#context.limits, "maxStreamBytes", this.#byteCount, "The inflated size of a page's content");
    this.lexer.seek(bytes, 0);
    this.#runOperators(this.lexer, this.#context.limits);
    while (marks.depth > markDepth) marks.end();
  }

  #runOperators(lexer: Lexer, limits: Limits): void {
    for (let keyword = lexer.readOperator(); keyword !== END_OF_DATA; keyword = lexer.readOperator()) {
      if (++this.#operatorCount > limits.maxPageOperators) {
        throw limitExceeded(limits, "maxPageOperators", "The number of drawing operators on a page");
      }
      const operator = findOperator(keyword, lexer);
      if (lexer.count > 0 && (this.#isInArray || lexer.kinds[0] === OPEN)) this.#showBrokenArray(operator?.arity ?? 0);
      if (!operator) this.#unknownCount++;
      if (!operator || lexer.count < operator.arity) continue;
      if (operator.arity > 0 && lexer.count > operator.arity) lexer.keepLast(operator.arity);
      operator.run(this, lexer.numbers);
      this.#enforceItemLimit(this.path.count);
    }
  }

  /** Some writers put an operator inside a TJ array. The strings before it are shown, and the array goes on. */
  #showBrokenArray(arity: number): void {
    const { lexer } = this;
    const { count, kinds } = lexer;
    this.#isInArray = kinds.lastIndexOf(CLOSE, count - 1) < 0 && kinds.lastIndexOf(STRING, count - 1) >= 0;
    if (!this.#isInArray) return;
    lexer.count = Math.max(0, count - arity);
    this.showText(0);
    lexer.count = count;
  }

  save(): void {
    this.#saved.push(this.state.copy());
    this.#enforceItemLimit(this.#saved.length);
  }

  restore(): void {
    this.state = this.#saved.pop() ?? this.state;
  }

  beginMark(): void {
    this.marks.begin(this.lexer, this.resources, this.#openForms.length > 0);
    this.#enforceItemLimit(this.marks.depth);
  }

  showText(firstOperand: number): void {
    const { glyphs, overprints } = this.#workspace;
    const mark = this.marks.current;
    const { lexer, state } = this;
    this.#enforceItemLimit(glyphs.count + lexer.offsets[lexer.count]);
    for (let start = firstOperand, end = start; start < lexer.count; start = end) {
      const first = glyphs.count;
      end = this.cursor.show(lexer, start, state, mark, glyphs);
      if (mark.isHidden) glyphs.count = first;
      clipRun(glyphs, first, state.clip, this.#page);
      overprints.dropRepeats(glyphs, first, this.coats.all);
    }
  }

  paintPath(fills: boolean, strokes: boolean): void {
    const { path, state, shapes } = this;
    if (path.count > 0) {
      const { id, isHidden } = this.marks.current;
      if (fills && state.fillOpacity > 0 && !isHidden) {
        shapes.fill(path, state);
        this.coats.fill(path, state);
      }
      if (strokes && !isHidden) {
        shapes.stroke(path, state);
        this.coats.stroke(path, state);
      }
      if (id >= 0 && (fills || strokes) && !isHidden) shapes.mark(id, path.bounds(0, path.count), state.clip);
      if (this.clipsPath) {
        state.clip = intersect(state.clip, path.bounds(0, path.count));
        state.isClipBox &&= path.isRectangle(0, path.count);
      }
      this.#enforceItemLimit(Math.max(shapes.count, this.coats.all.length));
    }
    path.count = 0;
    this.clipsPath = false;
  }

  drawImage(): void {
    const { id, isHidden } = this.marks.current;
    if (isHidden) return;
    const bounds = transformRect(UNIT_SQUARE, this.state.matrix);
    if (id >= 0) this.shapes.mark(id, bounds, this.state.clip);
    this.shapes.image(bounds, this.state.clip);
    this.coats.picture(bounds, this.state);
    this.#enforceItemLimit(this.shapes.count);
  }

  drawShading(): void {
    if (this.marks.current.isHidden) return;
    this.shapes.shading(this.state.clip, this.#page);
    this.coats.picture(this.state.clip, this.state);
    this.#enforceItemLimit(this.coats.all.length);
  }

  /** For what hides text and is otherwise no part of the page's layout. */
  drawCover(form: Form): void {
    const { shapes } = this;
    this.shapes = new Shapes();
    this.drawForm(form);
    this.shapes = shapes;
  }

  drawXObject(entry: unknown): void {
    if (this.marks.current.isHidden) return;
    const object = this.#context.xobjects.get(entry);
    this.#lacksObject ||= !object && entry !== undefined;
    if (!object || this.#context.layers.hides(object.layer)) return;
    if (object.form) this.drawForm(object.form);
    else this.drawImage();
  }

  /** A form that draws itself is drawn once, as viewers do. */
  drawForm(form: Form): void {
    if (this.#openForms.includes(form)) return;
    enforceLimit(this.#context.limits, "maxFormDepth", this.#openForms.push(form), "The nesting of forms on a page");
    const { state, resources, lexer } = this;
    const { bytes, position } = lexer;
    const saved = this.#saved;
    this.#saved = [];
    this.state = state.copy();
    this.state.matrix = multiply(form.matrix, state.matrix);
    if (form.box) this.state.clip = intersect(state.clip, transformRect(form.box, this.state.matrix));
    if (form.box && this.#openForms.length === 1) this.shapes.form(this.state.clip);
    if (form.box) this.state.isClipBox &&= isUpright(this.state.matrix);
    if (form.isGroup) this.state.beginGroup();
    if (form.resources) this.resources = new Resources(form.resources, resources);
    this.run(form.bytes);
    lexer.seek(bytes, position);
    this.state = state;
    this.resources = resources;
    this.#saved = saved;
    this.#openForms.pop();
  }

  #enforceItemLimit(count: number): void {
    const { limits } = this.#context;
    if (count > limits.maxPageItems)
      throw limitExceeded(limits, "maxPageItems", "The number of glyphs, shapes or path points on a page");
  }
}
