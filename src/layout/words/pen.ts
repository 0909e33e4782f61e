import type { Rotation } from "../../model/geometry.ts";
import type { FontStyle, Paint } from "../../model/page-content.ts";

export interface Decoration {
  readonly struck?: boolean;
  readonly url?: string;
}

/** How a run is printed, apart from its size and direction. */
interface Ink extends Decoration {
  readonly font: FontStyle;
  readonly color: number;
  /** Whether it shows in just that colour: no pattern, spot colour, outline or blending. */
  readonly isFlat: boolean;
  readonly markId: number;
  readonly paint: Paint | undefined;
}

/** In degrees. Text that slants more is a label or a stamp. */
const MAX_LEAN = 20;

const boldStyles = new WeakMap<FontStyle, FontStyle>();

/** What the glyphs of a run share. */
export class Pen implements Ink {
  readonly font: FontStyle;
  readonly color: number;
  readonly markId: number;
  readonly paint: Paint | undefined;
  readonly isFlat: boolean;
  readonly struck: boolean;
  readonly url: string | undefined;
  readonly rotation: Rotation;
  /** Set for the text layer of a crooked scan. */
  readonly lean: number | undefined;
  // Starting as NaN has V8 store these as doubles from the first, instead of recompiling all their readers later.
  readonly fontSize: number = Number.NaN;
  /** The unit vector of the baseline, as displayed. */
  readonly dx: number = Number.NaN;
  readonly dy: number = Number.NaN;
  /** The share of the em that lies above the baseline. */
  readonly ascent: number = Number.NaN;

  constructor(ink: Ink, fontSize: number, dx: number, dy: number, ascent: number) {
    this.font = ink.font;
    this.color = ink.color;
    this.markId = ink.markId;
    this.paint = ink.paint;
    this.isFlat = ink.isFlat;
    this.struck = ink.struck ?? false;
    this.url = ink.url;
    this.rotation = rotationOf(dx, dy);
    this.lean = ink.paint?.isInvisible ? leanOf(dx, dy) : undefined;
    this.fontSize = fontSize;
    this.dx = dx;
    this.dy = dy;
    this.ascent = ascent;
  }

  with(changes: Partial<Ink>): Pen {
    const { font, color, isFlat, markId, paint, struck, url } = this;
    const ink = { font, color, isFlat, markId, paint, struck, url, ...changes };
    return new Pen(ink, this.fontSize, this.dx, this.dy, this.ascent);
  }
}

function rotationOf(dx: number, dy: number): Rotation {
  if (Math.abs(dx) >= Math.abs(dy)) return dx > 0 ? 0 : 180;
  return dy > 0 ? 90 : 270;
}

/** In whole degrees from the nearest side of the page. */
export function slantOf(dx: number, dy: number): number {
  return dx === 0 || dy === 0 ? 0 : Math.round(degreesOffLevel(dx, dy)) || 0;
}

function leanOf(dx: number, dy: number): number | undefined {
  const lean = degreesOffLevel(dx, dy);
  return lean !== 0 && Math.abs(lean) <= MAX_LEAN ? lean : undefined;
}

function degreesOffLevel(dx: number, dy: number): number {
  return (((Math.atan2(dy, dx) * 180) / Math.PI - rotationOf(dx, dy) + 540) % 360) - 180;
}

export function boldStyleOf(font: FontStyle): FontStyle {
  if (font.bold) return font;
  // A spread would give it another shape in V8 than other styles have.
  const bold = boldStyles.get(font) ?? {
    name: font.name,
    bold: true,
    italic: font.italic,
    monospace: font.monospace,
    math: font.math,
  };
  boldStyles.set(font, bold);
  return bold;
}
