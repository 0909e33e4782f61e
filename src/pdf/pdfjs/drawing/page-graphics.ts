import type { Rect } from "../../../model/geometry.ts";
import { samplesOf } from "../../../pixels/pixels.ts";
import { MAX_PLACED_SIDE, partWithin } from "../../../pixels/resample.ts";
import { IDENTITY, type Matrix, multiply, transformRect } from "../../matrix.ts";
import type { Ink } from "../../render/bitmap.ts";
import { boundaryOf } from "../../render/boundary.ts";
import type { GlyphCache } from "../../render/glyph-cache.ts";
import { isBox, type Outline, splitOpenOutline, transformOutline, travelOf } from "../../render/outline.ts";
import { edgesOf, rasterize } from "../../render/rasterize.ts";
import { MIXED_INKS, type Surface, solidInk } from "../../render/surface.ts";
import { requireOverrides } from "../patches/replace-method.ts";
import type { DrawableFont } from "./drawable-font.ts";
import {
  CanvasGraphics,
  type Glyph,
  type GraphicsState,
  type Group,
  ImageKind,
  type ImageMask,
  type ImageSamples,
  NodeCanvasFactory,
  NodeFilterFactory,
  type ObjectStore,
  OPS,
} from "./names.ts";
import { grow, isStroke, shapeOf } from "./path-shape.ts";
import { BLOCKY_SCALE, type Picture } from "./picture.ts";
import { bakeSoftMask } from "./soft-mask.ts";
import { placeRun, reachSince } from "./text-run.ts";

export interface Scene {
  surface: Surface;
  glyphs: GlyphCache;
  documentObjects: ObjectStore;
  pageObjects: ObjectStore;
  optionalContentConfig: object;
  /** A blend mode needs all that lies beneath it to be on the canvas. */
  hasBlendModes: boolean;
  withoutText: boolean;
  /** Counts work, in operators, against the limit. */
  charge(operators: number): void;
}

/** pdf.js saves and restores these with its own. */
interface State extends GraphicsState<DrawableFont> {
  clip: Rect;
  /** Set under a clip that is no upright box, and for annotations and pages with blend modes. */
  needsCanvas: boolean;
}

const UNIT_SQUARE = [0, 0, 1, 1];
const NOWHERE: Rect = { x0: 0, top: 0, x1: 0, bottom: 0 };
const TEXT_FILL = 0;
const TEXT_INVISIBLE = 3;
/** The canvas draws about this much of a line in the time that an operator takes. */
const PIXELS_PER_OPERATOR = 16;
/** In pixels. A baseline moves by up to this to a whole pixel, which must not cut the letters of a tightly clipped cell. */
const TEXT_CLIP_SLACK = 0.499;
const STROKE_PIECE_LENGTH = 192;
/** An image that is shown larger than this many pages is mostly out of sight. */
const MAX_PICTURE_PAGES = 2;

/** pdf.js's drawing, with the common cases taken onto the bitmap as Surface describes. */
export class PageGraphics extends CanvasGraphics<State> {
  readonly #scene: Scene;
  readonly #surface: Surface;
  /** For each open group, whether it is drawn in place. */
  readonly #groups: boolean[] = [];
  #groupBox: number[] | null = null;
  #canvasGroupCount = 0;
  #knownCtm: Matrix | undefined;

  constructor(scene: Scene) {
    const context = scene.surface.canvas.getContext("2d");
    super(context, scene.documentObjects, scene.pageObjects, new NodeCanvasFactory({}), new NodeFilterFactory(), scene);
    this.#scene = scene;
    this.#surface = scene.surface;
    this.current.clip = scene.surface.bounds;
    this.current.needsCanvas = scene.hasBlendModes;
  }

  override save(index: number): void {
    super.save(index);
    this.#knownCtm = undefined;
  }

  override restore(index: number): void {
    const wasMasked = this.current.activeSMask;
    super.restore(index);
    if (wasMasked || this.current.activeSMask) this.#restateColours();
    this.#knownCtm = undefined;
  }

  override setGState(index: number, entries: unknown[]): void {
    const mask = this.current.activeSMask;
    super.setGState(index, entries);
    if (mask !== this.current.activeSMask) this.#restateColours();
  }

  override transform(index: number, ...matrix: Matrix): void {
    super.transform(index, ...matrix);
    this.#knownCtm = undefined;
  }

  override showText(index: number, glyphs: (Glyph | number)[]): void {
    const { current } = this;
    const { font, x, y, textRenderingMode } = current;
    if (this.#scene.withoutText && textRenderingMode <= TEXT_INVISIBLE) return;
    const ctm = this.#ctm;
    const ink = textRenderingMode === TEXT_FILL ? solidInk(current.fillColor) : MIXED_INKS;
    const isPlain = ink !== MIXED_INKS && !font.vertical && current.fontDirection > 0;
    const run = isPlain && this.#canUseBitmap ? placeRun(glyphs, current, ctm, this.#scene.glyphs, current.clip) : null;
    if (run && this.#surface.isClear(this.#clipped(run.bounds), ink)) {
      const paint = { ink, alpha: current.fillAlpha, clip: grow(current.clip, TEXT_CLIP_SLACK) };
      for (const stamp of run.stamps) this.#surface.bitmap.stamp(stamp.mask, stamp.x, stamp.y, paint);
      current.x += run.advance;
      return;
    }
    super.showText(index, glyphs);
    if (textRenderingMode !== TEXT_INVISIBLE) this.#occupy(run?.bounds ?? reachSince(x, y, current, ctm), ink);
    if (textRenderingMode > TEXT_INVISIBLE) current.needsCanvas = true;
  }

  override constructPath(index: number, operator: number, [path]: [Outline], bounds: Float32Array | null): void {
    if (bounds) {
      const outline = transformOutline(path, this.#ctm);
      const box = transformRect(operator === OPS.rawFillPath ? UNIT_SQUARE : [...bounds], this.#ctm);
      if (operator !== OPS.endPath) {
        if (this.#paintOnBitmap(operator, outline, box)) return;
        this.#scene.charge(travelOf(outline, this.#surface.bounds) / PIXELS_PER_OPERATOR);
      }
      if (this.pendingClip) this.#clip(box, isBox(outline));
    }
    for (const piece of bounds ? this.#piecesOf(operator, path) : [path])
      super.constructPath(index, operator, [piece], bounds);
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
    this.#restateColours();
    super.beginGroup(index, group);
  }

  override endGroup(index: number, group: Group): void {
    if (this.#groups.pop()) {
      this.restore(index);
      return;
    }
    this.#canvasGroupCount--;
    super.endGroup(index, group);
    if (group.smask && this.tempSMask) this.tempSMask = bakeSoftMask(this.tempSMask, this.ctx.canvas);
  }

  override beginAnnotation(index: number, ...args: unknown[]): void {
    super.beginAnnotation(index, ...args);
    this.current.clip = this.#surface.bounds;
    this.current.needsCanvas = true;
  }

  override paintInlineImageXObject(index: number, image: ImageSamples): void {
    if (this.#occupyImage()) super.paintInlineImageXObject(index, image);
  }

  /** pdf.js paints a lone mask on a canvas of the size that it is shown at, and one of a group at its own size. */
  override paintImageMaskXObject(index: number, mask: ImageMask): void {
    if (!this.#occupyImage()) return;
    const enlargement = areaOf(transformRect(UNIT_SQUARE, this.#ctm)) / (mask.width * mask.height);
    if (enlargement <= Math.max(1, this.#maxPicturePixels / (mask.width * mask.height))) {
      super.paintImageMaskXObject(index, mask);
      return;
    }
    this.save(index);
    this.ctx.imageSmoothingEnabled = enlargement < BLOCKY_SCALE ** 2;
    super.paintImageMaskXObjectGroup(index, [{ ...mask, transform: IDENTITY }]);
    this.restore(index);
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
    if (!this.contentVisible || this.#isOutOfSight(visible)) return;
    const [left, top] = [Math.round(box.x0), Math.round(box.top)];
    const [width, height] = [Math.round(box.x1) - left || 1, Math.round(box.bottom) - top || 1];
    const fits = isUpright(ctm) && Math.max(width, height) <= MAX_PLACED_SIDE;
    if (fits && this.#canUseBitmap && this.#surface.isClear(visible, MIXED_INKS)) {
      const part = width * height > this.#maxPicturePixels ? partWithin(visible, left, top, width, height) : undefined;
      const pixels = await picture.decode({ width, height, isMirrored: ctm[0] < 0, isFlipped: ctm[3] > 0, part });
      const paint = { alpha: this.current.fillAlpha, clip: visible };
      if (pixels) this.#surface.bitmap.paste(pixels, left + (part?.left ?? 0), top + (part?.top ?? 0), paint);
    } else {
      const pixels = await picture.decode({
        width: Math.min(picture.width, Math.round(Math.hypot(ctm[0], ctm[1])) || 1),
        height: Math.min(picture.height, Math.round(Math.hypot(ctm[2], ctm[3])) || 1),
      });
      const interpolate = !picture.isBlockyAt(width, height);
      if (pixels)
        this.paintInlineImageXObject(index, { ...samplesOf(pixels), kind: ImageKind.RGBA_32BPP, interpolate });
    }
    if (picture.standIn) this.paintInlineImageXObject(index, picture.standIn);
  }

  get #maxPicturePixels(): number {
    return MAX_PICTURE_PAGES * this.#surface.bitmap.data.length;
  }

  /** Asking the canvas is slow. pdf.js changes its transform for good only next to a save, restore or transform. */
  get #ctm(): Matrix {
    if (!this.#knownCtm) {
      const { a, b, c, d, e, f } = this.ctx.getTransform();
      this.#knownCtm = [a, b, c, d, e, f];
    }
    return this.#knownCtm;
  }

  /** After a restore the canvas still reports the later colours, which pdf.js copies to a group's or mask's canvas. */
  #restateColours(): void {
    const { fillColor, strokeColor } = this.current;
    if (typeof fillColor === "string") this.ctx.fillStyle = fillColor;
    if (typeof strokeColor === "string") this.ctx.strokeStyle = strokeColor;
  }

  #ctmWith({ matrix }: Group): Matrix {
    return matrix ? multiply(matrix, this.#ctm) : this.#ctm;
  }

  get #canUseBitmap(): boolean {
    return (
      this.contentVisible && this.#canvasGroupCount === 0 && !this.current.needsCanvas && !this.current.activeSMask
    );
  }

  /** Paints a plain path on the bitmap, or else notes where the canvas is about to paint it. */
  #paintOnBitmap(operator: number, outline: Outline, bounds: Rect): boolean {
    const { current: state, ctx: context } = this;
    const { bitmap } = this.#surface;
    const { ink, alpha, kind, boxes } = shapeOf(operator, outline, bounds, { state, context, ctm: this.#ctm });
    const visible = boxes.map((box) => this.#clipped(box));
    if (!this.pendingClip && visible.every((box) => this.#isOutOfSight(box))) return true;
    const isPlain = kind !== "canvas" && ink !== MIXED_INKS && !this.pendingClip && this.#canUseBitmap;
    if (isPlain && visible.every((box) => this.#surface.isClear(box, ink))) {
      const paint = { ink, alpha, clip: state.clip };
      if (kind === "boxes") for (const box of visible) bitmap.fill(box, paint);
      const boundary = kind === "outline" && boundaryOf(edgesOf(outline), operator === OPS.eoFill);
      if (boundary) bitmap.stamp(rasterize(boundary, 0, 0), 0, 0, paint);
      if (boundary !== null) return true;
    }
    for (const box of visible) this.#occupy(box, ink);
    return false;
  }

  /** The canvas takes quadratic time over a long line that crosses itself, as a noisy chart's does. */
  #piecesOf(operator: number, path: Outline): Outline[] {
    const isLong = path.length > STROKE_PIECE_LENGTH && isStroke(operator) && !this.pendingClip;
    const isSeamless = isLong && this.current.strokeAlpha === 1 && this.ctx.getLineDash().length === 0;
    return isSeamless ? splitOpenOutline(path, STROKE_PIECE_LENGTH) : [path];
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

  /** Takes what #clipped gave. A group with a canvas of its own has other coordinates. */
  #isOutOfSight(visible: Rect): boolean {
    return visible === NOWHERE && this.#canvasGroupCount === 0;
  }

  /** False for an image that is out of sight. */
  #occupyImage(): boolean {
    const box = transformRect(UNIT_SQUARE, this.#ctm);
    this.#occupy(box, MIXED_INKS);
    return !this.#isOutOfSight(this.#clipped(grow(box, 1)));
  }

  /** A group with a canvas of its own has been noted as a whole. */
  #occupy(box: Rect, ink: Ink): void {
    if (this.#canvasGroupCount === 0) this.#surface.occupy(this.#clipped(box), ink);
  }
}

requireOverrides(PageGraphics, ["paintPicture"]);

type Operator = (this: PageGraphics, index: number, ...args: unknown[]) => void;
/** pdf.js finds an operator's method by its number. */
export const OPERATORS = PageGraphics.prototype as unknown as Record<string | number, Operator | undefined>;
for (const [name, number] of Object.entries(OPS)) OPERATORS[number] = OPERATORS[name];

function areaOf({ x0, top, x1, bottom }: Rect): number {
  return (x1 - x0) * (bottom - top);
}

function isUpright(matrix: Matrix): boolean {
  return matrix[1] === 0 && matrix[2] === 0;
}
