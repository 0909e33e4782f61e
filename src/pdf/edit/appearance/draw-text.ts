import { QuireError } from "../../../model/problem.ts";
import { type Field, hasFlag, type Widget } from "../../forms/field-tree.ts";
import { maxLengthOf, optionsOf, valuesOf } from "../../forms/field-values.ts";
import { asDict, asText } from "../../values.ts";
import { type NewStream, newDict, op } from "../objects.ts";
import type { FormFonts } from "./form-fonts.ts";
import {
  DESCENT,
  LINE_HEIGHT,
  layOutComb,
  layOutLine,
  layOutParagraphs,
  layOutRows,
  mightFit,
  rowsAt,
  sizeForRows,
  type TextLayout,
} from "./lay-out-text.ts";
import type { Typeface } from "./typeface.ts";
import { appearanceStream, type WidgetStyle } from "./widget-style.ts";

const SELECTION_COLOR = op("rg", 0.6, 0.76, 0.85);

/** The appearance of a text field, a dropdown or a push button. */
export function drawText(field: Field, widget: Widget, style: WidgetStyle, fonts: FormFonts): NewStream {
  const isMultiline = field.type === "TEXT" && hasFlag(widget, "multiline");
  const shown = shownText(field, widget);
  if (!mightFit(shown, style)) throw tooLong(field);
  const text = drawable(shown, isMultiline);
  const typeface = fonts.typefaceFor(text, style.fontName, field.name);
  const cells = hasFlag(widget, "comb") ? maxLengthOf(field) : undefined;
  const layout =
    (isMultiline ? layOutParagraphs(text, typeface, style) : undefined) ??
    (cells ? layOutComb(text, cells, typeface, style) : undefined) ??
    layOutLine(drawable(text, false), typeface, field.type === "BUTTON" ? { ...style, alignment: 0.5 } : style);
  if (!layout && text) throw tooLong(field);
  return paint(layout ?? { size: 0, pieces: [] }, typeface, style, []);
}

/** The options of a list, scrolled so that all the selected ones show. Where they cannot, the others are left out. */
export function drawList(field: Field, style: WidgetStyle, fonts: FormFonts): NewStream {
  const selected = new Set(valuesOf(field));
  const options = optionsOf(field);
  const size = sizeForRows(Math.max(1, selected.size), style);
  if (!size) throw tooLong(field);
  const count = rowsAt(size, style);
  const first = Math.max(0, options.findLastIndex(({ value }) => selected.has(value)) + 1 - count);
  const hidesSelection = options.slice(0, first).some(({ value }) => selected.has(value));
  const rows = hidesSelection
    ? options.filter(({ value }) => selected.has(value))
    : options.slice(first, first + count);

  const labels = rows.map(({ label }) => drawable(label, false));
  const typeface = fonts.typefaceFor(labels.join(""), style.fontName, field.name);
  const layout = layOutRows(labels, size, typeface, style);
  const bands = layout.pieces
    .filter((_, row) => selected.has(rows[row].value))
    .map(({ y }) => op("re f", 0, y - DESCENT * size, style.width, LINE_HEIGHT * size));
  return paint(layout, typeface, style, [SELECTION_COLOR, ...bands]);
}

function shownText(field: Field, widget: Widget): string {
  if (field.type === "BUTTON") return asText(asDict(widget.dict.get("MK"))?.get("CA")) ?? "";
  const [value = ""] = valuesOf(field);
  if (field.type === "DROPDOWN") return optionsOf(field).find((option) => option.value === value)?.label ?? value;
  return hasFlag(widget, "password") ? "*".repeat([...value].length) : value;
}

export function drawable(text: string, keepsLines: boolean): string {
  return text.normalize("NFC").replace(keepsLines ? /\t/g : /[\t\n]/g, " ");
}

function tooLong({ name }: Field): QuireError {
  return new QuireError("BAD_INPUT", `The value of field "${name}" is too long to be shown in its box.`);
}

export function paint(
  { size, pieces }: TextLayout,
  typeface: Typeface,
  style: WidgetStyle,
  behind: string[],
): NewStream {
  const fonts = newDict({});
  const { width, height, borderWidth, color } = style;
  const clip = op("re W n", borderWidth, borderWidth, width - 2 * borderWidth, height - 2 * borderWidth);
  const lines = pieces
    .filter(({ text }) => text)
    .map(({ text, x, y }) => `BT ${op("Td", x, y)} ${typeface.show(text, size, fonts)} ET`);
  return appearanceStream(style, ["/Tx BMC q", clip, ...behind, color, ...lines, "Q EMC"].join("\n"), fonts);
}
