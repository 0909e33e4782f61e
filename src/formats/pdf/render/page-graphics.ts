import type { Rect } from "../../../model/geometry.ts";
import { samplesOf } from "../../image/pixels.ts";
import { type Matrix, multiply, transformRect } from "../matrix.ts";
import type { DrawableFont } from "./drawable-font.ts";
import type { GlyphCache } from "./glyph-cache.ts";
import { type Layers, MIXED_INKS } from "./layers.ts";
import { isBox, type Outline, strokeSide, transformOutline, uprightSides } from "./outline.ts";
import {
  CanvasGraphics,
  type Glyph,
  type GraphicsState,
  type Group,
  ImageKind,
  type ImageSamples,
  NodeCanvasFactory,
  NodeFilterFactory,
  type ObjectStore,
  OPS,
} from "./pdfjs.ts";
import type { Picture } from "./picture.ts";
import { rasterize } from "./rasterize.ts";
import { type Ink, inkOf } from "./sheet.ts";
import { bakeSoftMask } from "./soft-mask.ts";
import { placeRun, reachSince } from "./text-run.ts";

export interface Scene {
  layers: Layers;
  glyphs: GlyphCache;
  documentObjects: ObjectStore;
  pageObjects: ObjectStore;
  optionalContentConfig: object;
  /** A blend mode needs all that lies beneath it to be on the canvas. */
  hasBlendModes: boolean;
}

/** pdf.js saves and restores these with its own. */
interface State extends GraphicsState<DrawableFont> {
  clip: Rect;
  /** Set under a clip that is no upright box, and inside a group with a canvas of its own. */
  needsCanvas: boolean;
}

const UNIT_SQUARE = [0, 0, 1, 1];
const NOWHERE: Rect = { x0: 0, top: 0, x1: 0, bottom: 0 };
const MAX_PEN_ERROR = 0.1;
const TEXT_FILL = 0;
const TEXT_INVISIBLE = 3;
/** Up to this width in pixels, round caps and corners look like square ones. */
const MAX_THIN_LINE = 3;
/** The canvas is faster for longer outlines and larger shapes. */
const MAX_OUTLINE_LENGTH = 4096;
const MAX_SHAPE_PIXELS = 250_000;
/** An image that is shown larger than this many pages is mostly out of sight. */
const MAX_PICTURE_PAGES = 2;

/** pdf.js's drawing, with the common cases taken onto the sheet as Layers describes. */
export class PageGraphics extends CanvasGraphics<State> {
  readonly #scene: Scene;
  readonly #layers: Layers;
  /** For each open group, whether it is drawn in place. */
  readonly #groups: boolean[] = [];
  #groupBox: number[] | null = null;
  #canvasGroupCount = 0;

  constructor(scene: Scene) {
    const context = scene.layers.canvas.getContext("2d");
    super(context, scene.documentObjects, scene.pageObjects, new NodeCanvasFactory({}), new NodeFilterFactory(), scene);
    this.#scene = scene;
    this.#layers = scene.layers;
    this.current.clip = scene.layers.bounds;
    this.current.needsCanvas = scene.hasBlendModes;
  }

  override showText(index: number, glyphs: (Glyph | number)[]): void {
    const { current } = this;
    const { font, x, y, textRenderingMode } = current;
    const ctm = this.#ctm;
    const ink = textRenderingMode === TEXT_FILL ? solidInk(current.fillColor) : MIXED_INKS;
    const isPlain = ink !== MIXED_INKS && !font.vertical && current.fontDirection > 0;
    const run = isPlain && this.#canUseSheet ? placeRun(glyphs, current, ctm, this.#scene.glyphs) : null;
    if (run && this.#layers.isClear(this.#clipped(run.bounds), ink)) {
      const paint = { ink, alpha: current.fillAlpha, clip: current.clip };
      for (const stamp of run.stamps) this.#layers.sheet.stamp(stamp.mask, stamp.x, stamp.y, paint);
      current.x += run.advance;
      return;
    }
    super.showText(index, glyphs);
    if (textRenderingMode !== TEXT_INVISIBLE) this.#occupy(run?.bounds ?? reachSince(x, y, current, ctm), ink);
    if (textRenderingMode > TEXT_INVISIBLE) current.needsCanvas = true;
  }

  override constructPath(index: number, paint: number, data: [unknown], bounds: Float32Array | null): void {
    if (bounds) {
      const ctm = this.#ctm;
      const box = transformRect(paint === OPS.rawFillPath ? UNIT_SQUARE : [...bounds], ctm);
      const [path] = data;
      const isShort = path instanceof Float32Array && path.length < MAX_OUTLINE_LENGTH;
      const outline = isShort ? transformOutline(path, ctm) : null;
      if (this.#paintOnSheet(paint, outline, box, ctm)) return;
      if (this.pendingClip) this.#clip(box, outline !== null && isBox(outline));
    }
    super.constructPath(index, paint, data, bounds);
  }

  override paintFormXObjectBegin(index: number, matrix: Matrix | null, ownBox: number[] | null): void {
    const box = ownBox ?? this.#groupBox;
    this.#groupBox = null;
    super.paintFormXObjectBegin(index, matrix, box);
    if (!box || !this.contentVisible) return;
    const ctm = this.#ctm;
    this.#clip(transformRect(box, ctm), isUpright(ctm) || (ctm[0] === 0 && ctm[3] === 0));
  }

  /** An opaque group with no mask or blending looks the same without a canvas of its own. */
  override beginGroup(index: number, group: Group): void {
    const { current } = this;
    const isInPlace = !group.smask && !current.activeSMask && current.fillAlpha === 1 && !this.#scene.hasBlendModes;
    this.#groups.push(isInPlace);
    if (isInPlace) {
      this.save(index);
      this.current.strokeAlpha = 1;
      this.#groupBox = group.bbox;
      return;
    }
    if (!group.smask)
      this.#occupy(group.bbox ? transformRect(group.bbox, this.#ctmWith(group)) : current.clip, MIXED_INKS);
    this.#canvasGroupCount++;
    super.beginGroup(index, group);
  }

  override endGroup(index: number, group: Group): void {
    if (this.#groups.pop()) {
      this.restore(index);
      return;
    }
    this.#canvasGroupCount--;
    super.endGroup(index, group);
    if (group.smask && this.tempSMask) bakeSoftMask(this.tempSMask);
  }

  override beginAnnotation(index: number, ...args: unknown[]): void {
    super.beginAnnotation(index, ...args);
    this.current.clip = this.#layers.bounds;
    this.current.needsCanvas = true;
  }

  override paintInlineImageXObject(index: number, image: ImageSamples): void {
    this.#occupyImage();
    super.paintInlineImageXObject(index, image);
  }

  override paintImageMaskXObject(index: number, image: object): void {
    this.#occupyImage();
    super.paintImageMaskXObject(index, image);
  }

  override paintSolidColorImageMask(index: number): void {
    this.#occupyImage();
    super.paintSolidColorImageMask(index);
  }

  override shadingFill(index: number, id: string): void {
    this.#occupy(this.current.clip, MIXED_INKS);
    super.shadingFill(index, id);
  }

  async paintPicture(index: number, picture: Picture): Promise<void> {
    const ctm = this.#ctm;
    const box = transformRect(UNIT_SQUARE, ctm);
    const visible = this.#clipped(box);
    if (
      !this.contentVisible ||
      (this.#canvasGroupCount === 0 && !(visible.x1 > visible.x0 && visible.bottom > visible.top))
    )
      return;
    const [left, top] = [Math.round(box.x0), Math.round(box.top)];
    const [width, height] = [Math.round(box.x1) - left || 1, Math.round(box.bottom) - top || 1];
    const fits = isUpright(ctm) && width * height <= MAX_PICTURE_PAGES * this.#layers.sheet.data.length;
    if (fits && this.#canUseSheet && this.#layers.isClear(visible, MIXED_INKS)) {
      const pixels = await picture.decode({ width, height, isMirrored: ctm[0] < 0, isFlipped: ctm[3] > 0 });
      if (pixels) this.#layers.sheet.paste(pixels, left, top, { alpha: this.current.fillAlpha, clip: visible });
      return;
    }
    const pixels = await picture.decode({
      width: Math.min(picture.width, Math.round(Math.hypot(ctm[0], ctm[1])) || 1),
      height: Math.min(picture.height, Math.round(Math.hypot(ctm[2], ctm[3])) || 1),
    });
    if (!pixels) return;
    this.paintInlineImageXObject(index, { ...samplesOf(pixels), kind: ImageKind.RGBA_32BPP, interpolate: true });
  }

  get #ctm(): Matrix {
    const { a, b, c, d, e, f } = this.ctx.getTransform();
    return [a, b, c, d, e, f];
  }

  #ctmWith({ matrix }: Group): Matrix {
    return matrix ? multiply(matrix, this.#ctm) : this.#ctm;
  }

  get #canUseSheet(): boolean {
    return (
      this.contentVisible && this.#canvasGroupCount === 0 && !this.current.needsCanvas && !this.current.activeSMask
    );
  }

  /** Paints a plain path on the sheet, or else notes where the canvas is about to paint it. */
  #paintOnSheet(operator: number, outline: Outline | null, bounds: Rect, ctm: Matrix): boolean {
    if (operator === OPS.endPath) return false;
    const { current } = this;
    const { sheet } = this.#layers;
    const isFill = operator === OPS.fill || operator === OPS.eoFill || operator === OPS.rawFillPath;
    const isStroke = operator === OPS.stroke || operator === OPS.closeStroke;
    const ink = isFill ? solidInk(current.fillColor) : isStroke ? solidInk(current.strokeColor) : MIXED_INKS;
    const paint = { ink, alpha: isFill ? current.fillAlpha : current.strokeAlpha, clip: current.clip };
    const exact = outline && (isFill ? isBox(outline) && [bounds] : isStroke && this.#ruleBoxes(outline, ctm));
    const reach = isFill ? 0 : Math.max(1, current.lineWidth * Math.hypot(ctm[0], ctm[1], ctm[2], ctm[3]));
    const boxes = (exact || [grow(bounds, reach)]).map((box) => this.#clipped(box));
    const isSmallShape = isFill && isSmall(bounds);
    const isPlain = outline && (exact || isSmallShape) && ink !== MIXED_INKS && !this.pendingClip && this.#canUseSheet;
    if (!isPlain || !boxes.every((box) => this.#layers.isClear(box, ink))) {
      for (const box of boxes) this.#occupy(box, ink);
      return false;
    }
    if (exact) for (const box of boxes) sheet.fill(box, paint);
    else sheet.stamp(rasterize(outline, 0, 0, operator === OPS.eoFill), 0, 0, paint);
    return true;
  }

  /** The boxes that a plain stroke along upright sides covers. */
  #ruleBoxes(outline: Outline, [a, b, c, d]: Matrix): Rect[] | null {
    const sides = uprightSides(outline);
    if (!sides?.length || (sides.length > 1 && this.current.strokeAlpha < 1)) return null;
    const { ctx } = this;
    const { lineWidth } = this.current;
    const width = Math.max(1, lineWidth * Math.hypot(a, c));
    const isEven = Math.abs(width - Math.max(1, lineWidth * Math.hypot(b, d))) < MAX_PEN_ERROR;
    const isSquare = width <= MAX_THIN_LINE || (ctx.lineCap !== "round" && ctx.lineJoin === "miter");
    if (!isEven || !isSquare || ctx.getLineDash().length > 0) return null;
    const hasCaps = ctx.lineCap !== "butt";
    return sides.map((side) => strokeSide(side, width, hasCaps));
  }

  #clip(box: Rect, isExact: boolean): void {
    if (this.#canvasGroupCount > 0) return;
    this.current.clip = this.#clipped(box);
    if (!isExact) this.current.needsCanvas = true;
  }

  #clipped(box: Rect): Rect {
    const { clip } = this.current;
    const x0 = Math.max(box.x0, clip.x0);
    const top = Math.max(box.top, clip.top);
    const x1 = Math.min(box.x1, clip.x1);
    const bottom = Math.min(box.bottom, clip.bottom);
    return x1 > x0 && bottom > top ? { x0, top, x1, bottom } : NOWHERE;
  }

  #occupyImage(): void {
    this.#occupy(transformRect(UNIT_SQUARE, this.#ctm), MIXED_INKS);
  }

  /** A group with a canvas of its own has been noted as a whole. */
  #occupy(box: Rect, ink: Ink): void {
    if (this.#canvasGroupCount === 0) this.#layers.occupy(this.#clipped(box), ink);
  }
}

type Operator = (this: PageGraphics, index: number, ...args: unknown[]) => void;
/** pdf.js finds an operator's method by its number. */
export const OPERATORS = PageGraphics.prototype as unknown as Record<string | number, Operator | undefined>;
for (const [name, number] of Object.entries(OPS)) OPERATORS[number] = OPERATORS[name];

function solidInk(color: unknown): Ink {
  return typeof color === "string" && color.startsWith("#") ? inkOf(color) : MIXED_INKS;
}

function isSmall({ x0, top, x1, bottom }: Rect): boolean {
  return (x1 - x0 + 1) * (bottom - top + 1) <= MAX_SHAPE_PIXELS;
}

function isUpright(matrix: Matrix): boolean {
  return matrix[1] === 0 && matrix[2] === 0;
}

function grow({ x0, top, x1, bottom }: Rect, margin: number): Rect {
  return { x0: x0 - margin, top: top - margin, x1: x1 + margin, bottom: bottom + margin };
}
