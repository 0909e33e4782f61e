import type { Rotation } from "../../model/geometry.ts";
import type { FontStyle } from "../../model/page-content.ts";

const boldStyles = new WeakMap<FontStyle, FontStyle>();

/** What the glyphs of a run share. */
export class Pen {
  readonly font: FontStyle;
  readonly color: number;
  readonly markId: number;
  // Starting as NaN has V8 store these as doubles from the first, instead of recompiling all their readers later.
  readonly size: number = Number.NaN;
  /** The unit vector of the baseline, as displayed. */
  readonly dx: number = Number.NaN;
  readonly dy: number = Number.NaN;
  /** The share of the em that lies above the baseline. */
  readonly ascent: number = Number.NaN;

  constructor(font: FontStyle, color: number, markId: number, size: number, dx: number, dy: number, ascent: number) {
    this.font = font;
    this.color = color;
    this.markId = markId;
    this.size = size;
    this.dx = dx;
    this.dy = dy;
    this.ascent = ascent;
  }

  get rotation(): Rotation {
    if (Math.abs(this.dx) >= Math.abs(this.dy)) return this.dx > 0 ? 0 : 180;
    return this.dy > 0 ? 90 : 270;
  }

  emboldened(): Pen {
    return new Pen(boldStyleOf(this.font), this.color, this.markId, this.size, this.dx, this.dy, this.ascent);
  }
}

export function boldStyleOf(font: FontStyle): FontStyle {
  if (font.bold) return font;
  // A spread would give it another shape in V8 than other styles have.
  const bold = boldStyles.get(font) ?? { name: font.name, bold: true, italic: font.italic, monospace: font.monospace };
  boldStyles.set(font, bold);
  return bold;
}
