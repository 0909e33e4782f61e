import type { Rect } from "../../model/geometry.ts";
import type { Font } from "../fonts/font.ts";
import type { Matrix } from "../matrix.ts";
import type { ColorSpace } from "./color.ts";

/** What `q` saves and `Q` restores. */
export class GraphicsState {
  /** From user space to the page as displayed. */
  matrix: Matrix;
  /** The bounds of the clipping path. */
  clip: Rect;
  fillColor = 0;
  fillSpace: ColorSpace = "device";
  isDashed = false;
  isStrokePatterned = false;
  /** Whether the clipping path is the very rectangle `clip`. */
  isClipBox = true;
  isBlended = false;
  isMasked = false;
  /** Whether a transparency group being drawn is blended or masked. */
  isGroupBlended = false;
  font: Font | undefined = undefined;
  renderMode = 0;
  // A field that starts as a whole number changes the state's shape at its first fraction, and V8 then compiles the
  // whole interpreter again. These start as undefined.
  lineWidth: number;
  fillOpacity: number;
  strokeOpacity: number;
  /** That of the transparency groups being drawn. */
  groupOpacity: number;
  fontSize: number;
  characterSpacing: number;
  wordSpacing: number;
  horizontalScale: number;
  leading: number;
  rise: number;

  constructor(matrix: Matrix, clip: Rect) {
    this.matrix = matrix;
    this.clip = clip;
    this.lineWidth = this.horizontalScale = this.fillOpacity = this.strokeOpacity = this.groupOpacity = 1;
    this.fontSize = this.characterSpacing = this.wordSpacing = this.leading = this.rise = 0;
  }

  /** Whether a fill leaves nothing to be seen of what is behind it. */
  get isOpaque(): boolean {
    return this.fillOpacity * this.groupOpacity === 1 && !this.isMixed && this.fillSpace !== "pattern";
  }

  get isStrokeOpaque(): boolean {
    return this.strokeOpacity * this.groupOpacity === 1 && !this.isMixed && !this.isStrokePatterned && !this.isDashed;
  }

  private get isMixed(): boolean {
    return this.isBlended || this.isMasked || this.isGroupBlended;
  }

  /** On the page, in the direction in which the matrix stretches least. */
  get leastStrokeWidth(): number {
    const [a, b, c, d] = this.matrix;
    return (this.lineWidth * Math.abs(Math.hypot(a + d, b - c) - Math.hypot(a - d, b + c))) / 2;
  }

  /** On the page. */
  get strokeWidth(): number {
    const { matrix } = this;
    return this.lineWidth * Math.sqrt(Math.abs(matrix[0] * matrix[3] - matrix[1] * matrix[2]));
  }

  beginGroup(): void {
    this.isGroupBlended ||= this.isBlended || this.isMasked;
    this.isBlended = this.isMasked = false;
    this.groupOpacity *= this.fillOpacity;
    this.fillOpacity = this.strokeOpacity = 1;
  }

  /** Field by field, which is several times faster than a spread. */
  copy(): GraphicsState {
    const copy = new GraphicsState(this.matrix, this.clip);
    copy.fillColor = this.fillColor;
    copy.fillSpace = this.fillSpace;
    copy.lineWidth = this.lineWidth;
    copy.isDashed = this.isDashed;
    copy.isStrokePatterned = this.isStrokePatterned;
    copy.isClipBox = this.isClipBox;
    copy.isBlended = this.isBlended;
    copy.isMasked = this.isMasked;
    copy.isGroupBlended = this.isGroupBlended;
    copy.fillOpacity = this.fillOpacity;
    copy.strokeOpacity = this.strokeOpacity;
    copy.groupOpacity = this.groupOpacity;
    copy.font = this.font;
    copy.fontSize = this.fontSize;
    copy.characterSpacing = this.characterSpacing;
    copy.wordSpacing = this.wordSpacing;
    copy.horizontalScale = this.horizontalScale;
    copy.leading = this.leading;
    copy.rise = this.rise;
    copy.renderMode = this.renderMode;
    return copy;
  }
}

export function isEmpty(rect: Rect): boolean {
  return !(rect.x0 <= rect.x1 && rect.top <= rect.bottom);
}
