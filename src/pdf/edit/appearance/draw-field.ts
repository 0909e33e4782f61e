import { QuireError } from "../../../model/problem.ts";
import type { Field, Widget } from "../../forms/field-tree.ts";
import { isToggle, OFF, selectedToggle, statesOf, togglesOf } from "../../forms/field-values.ts";
import type { Dict } from "../../pdfjs/core.ts";
import { asDict } from "../../values.ts";
import { name, newDict, op } from "../objects.ts";
import { drawList, drawText } from "./draw-text.ts";
import type { FormFonts } from "./form-fonts.ts";
import { appearanceStream, styleOf, type WidgetStyle } from "./widget-style.ts";

/** A tick, in a square of one point about the origin. */
const TICK = "0.12 w 1 J 1 j -0.28 0 m -0.08 -0.22 l 0.3 0.25 l S";

/** Makes every widget of the field show its current value. */
export function drawField(field: Field, acroForm: Dict | undefined, fonts: FormFonts): void {
  if (isToggle(field)) {
    drawToggles(field, acroForm);
    return;
  }
  for (const widget of field.widgets) {
    const style = styleOf(widget, acroForm);
    if (style.width === 0 || style.height === 0) {
      widget.dict.delete("AP");
    } else {
      const normal = field.type === "LIST" ? drawList(field, style, fonts) : drawText(field, widget, style, fonts);
      widget.dict.set("AP", newDict({ N: normal }));
    }
  }
}

/**
 * Draws what the form leaves to the viewer, and takes that job away from it: a viewer would redraw every field in the
 * form's own font, which turns other scripts into garbage. Returns the fields that it drew.
 */
export function settleAppearances(
  fields: Field[],
  acroForm: Dict | undefined,
  fonts: FormFonts,
  willFlatten = false,
): Field[] {
  const mayBeStale = leavesDrawingToViewer(acroForm);
  acroForm?.delete("NeedAppearances");
  const unsettled = fields.filter(({ type, widgets }) =>
    type === "SIGNATURE" ? false : (mayBeStale && type !== "BUTTON") || !widgets.every(hasAppearance),
  );
  for (const field of unsettled) {
    try {
      drawField(field, acroForm, fonts);
    } catch (error) {
      // A value that we cannot draw keeps the appearance that it came with. Viewers draw a field that has none, but
      // flattening would lose its value.
      if (!(error instanceof QuireError) || (willFlatten && !field.widgets.every(hasAppearance))) throw error;
    }
  }
  return unsettled;
}

export function leavesDrawingToViewer(acroForm: Dict | undefined): boolean {
  return acroForm?.get("NeedAppearances") === true;
}

function hasAppearance({ dict, page }: Widget): boolean {
  return !page || (asDict(dict.get("AP"))?.has("N") ?? false);
}

function drawToggles(field: Field, acroForm: Dict | undefined): void {
  const selected = selectedToggle(field)?.state;
  for (const { widget, state } of togglesOf(field)) {
    widget.dict.set("AS", name(state === selected ? state : OFF));
    if (statesOf(widget.dict)?.has(state)) continue;
    const style = styleOf(widget, acroForm);
    const states = { [state]: appearanceStream(style, tick(style)), [OFF]: appearanceStream(style, "") };
    widget.dict.set("AP", newDict({ N: newDict(states) }));
  }
}

function tick({ width, height, color }: WidgetStyle): string {
  const side = Math.min(width, height);
  return [color.toUpperCase(), op("cm", side, 0, 0, side, width / 2, height / 2), TICK].join("\n");
}
