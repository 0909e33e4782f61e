import { IDENTITY, transformRect } from "../../matrix.ts";
import { Dict, Stream, type XRef } from "../../pdfjs/core.ts";
import { asName, asNumber, asNumbers, asText } from "../../values.ts";
import { drawable, paint } from "../appearance/draw-text.ts";
import { innerWidth, layOutRows, rowsAt, wrap } from "../appearance/lay-out-text.ts";
import { nearestStandardFont, StandardTypeface } from "../appearance/standard-typeface.ts";
import { UnicodeTypeface } from "../appearance/unicode-typeface.ts";
import { fillColor, styleOf, type WidgetStyle } from "../appearance/widget-style.ts";
import { assign, NewStream, newDict, op, pick } from "../objects.ts";
import { drawBubble } from "./draw-note.ts";

/** In points. */
const ICON_SIZE = 22;
const USUAL_FONT_SIZE = 10;
const NOTE_YELLOW = op("rg", 1, 0.83, 0);

/** pdf.js keeps every font that it meets, so a second render must bring it the same ones. */
const drawn = new WeakMap<Dict, Dict>();

/** A copy of a note or a free-text annotation, with the appearance that a viewer would give it. */
export function withAppearance(annotation: Dict): Dict {
  const copy = drawn.get(annotation) ?? draw(annotation);
  drawn.set(annotation, copy);
  return copy;
}

function draw(annotation: Dict): Dict {
  const corners = asNumbers(annotation.getArray("Rect"), 4);
  const isIcon = asName(annotation.get("Subtype")) === "Text";
  // A reply shows only in its thread.
  if (!corners || (isIcon && annotation.has("IRT"))) return annotation;
  const { x0, top, x1, bottom } = transformRect(corners, IDENTITY);
  const rect = isIcon ? [x0, bottom - ICON_SIZE, x0 + ICON_SIZE, bottom] : inset([x0, top, x1, bottom], annotation);
  const appearance = isIcon ? drawIcon(annotation) : drawFreeText(annotation, rect);
  return assign(annotation.clone(), { Rect: rect, AP: newDict({ N: asIfRead(appearance, annotation.xref) }) });
}

function drawIcon(note: Dict): NewStream {
  return new NewStream(drawBubble(fillColor(note.getArray("C")) ?? NOTE_YELLOW, 0, 0, 1), { BBox: [0, 0, 1, 1] });
}

/** A callout's rectangle also holds its line, and RD says where the text is. */
function inset(rect: number[], annotation: Dict): number[] {
  const margins = asNumbers(annotation.getArray("RD"), 4) ?? [0, 0, 0, 0];
  return rect.map((edge, side) => (side < 2 ? edge + margins[side] : edge - margins[side]));
}

function drawFreeText(annotation: Dict, rect: number[]): NewStream {
  const style = freeTextStyle(annotation, rect);
  const size = style.fontSize || USUAL_FONT_SIZE;
  const text = drawable((asText(annotation.get("Contents")) ?? "").replace(/\r\n?/g, "\n"), true);
  const standard = new StandardTypeface(nearestStandardFont(style.fontName));
  const unicode = standard.covers(text) ? undefined : new UnicodeTypeface([]);
  const typeface = unicode ?? standard;
  const lines = text
    .split("\n")
    .flatMap((line) => wrap(line, innerWidth(style) / size, (word) => typeface.width(word)));
  const appearance = paint(
    layOutRows(lines.slice(0, rowsAt(size, style) + 1), size, typeface, style),
    typeface,
    style,
    [],
  );
  unicode?.embed();
  return appearance;
}

/** It looks like a text field whose ground has the annotation's colour, and whose border has the text's. */
function freeTextStyle(annotation: Dict, rect: number[]): WidgetStyle {
  const look = newDict({ BG: annotation.getArray("C"), R: asNumber(annotation.get("Rotate")) });
  const dict = assign(pick(annotation, ["DA", "Q", "BS", "Border"]), { Rect: rect, MK: look });
  const widget = { dict, owner: dict, lineage: [dict] };
  look.set("BC", styleOf(widget, undefined).color.split(" ").slice(0, -1).map(Number));
  return styleOf(widget, undefined);
}

/** The objects that pdf.js would have, had these been written to a file. */
function asIfRead(value: unknown, xref: XRef | null): unknown {
  if (Array.isArray(value)) return value.map((item) => asIfRead(item, xref));
  if (value instanceof NewStream) {
    return Object.assign(new Stream(new Uint8Array(value.bytes)), { dict: asIfRead(value.dict, xref) });
  }
  if (!(value instanceof Dict)) return value;
  return assign(new Dict(xref), Object.fromEntries([...value].map(([key, entry]) => [key, asIfRead(entry, xref)])));
}
