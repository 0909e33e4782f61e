import { FILL_OPERATORS } from "../../content/color.ts";
import { type Widget, widgetEntry } from "../../forms/field-tree.ts";
import { IDENTITY, type Matrix, transformRect } from "../../matrix.ts";
import type { Dict } from "../../pdfjs/core.ts";
import { asArray, asDict, asName, asNumber, asNumbers } from "../../values.ts";
import { NewStream, name, newDict, op } from "../objects.ts";

/** How a widget asks to be drawn. Its size is that of the upright text, before `turn`. */
export interface WidgetStyle {
  width: number;
  height: number;
  turn: Matrix;
  borderWidth: number;
  /** The instructions for its background and border. */
  frame: string;
  fontName: string;
  /** 0 leaves the size to us. */
  fontSize: number;
  /** The instruction that sets the text's colour. */
  color: string;
  /** The share of the spare width that goes before the text. */
  alignment: number;
}

const TURNS: Record<number, Matrix> = { 90: [0, 1, -1, 0, 0, 0], 180: [-1, 0, 0, -1, 0, 0], 270: [0, -1, 1, 0, 0, 0] };
/** By the Q entry: left, centre, right. */
const ALIGNMENTS = [0, 0.5, 1];
const DEFAULT_DASH = 3;

export function styleOf(widget: Widget, acroForm: Dict | undefined): WidgetStyle {
  const look = asDict(widget.dict.get("MK"));
  const turn = TURNS[(((asNumber(look?.get("R")) ?? 0) % 360) + 360) % 360] ?? IDENTITY;
  const box = transformRect(asNumbers(widget.dict.getArray("Rect"), 4) ?? [0, 0, 0, 0], turn);
  const [width, height] = [box.x1 - box.x0, box.bottom - box.top];
  const entry = (key: string): unknown => widgetEntry(widget, key) ?? acroForm?.get(key);
  return {
    width,
    height,
    turn,
    ...frameOf(widget.dict, width, height),
    ...parseDefaultAppearance(String(entry("DA") ?? ""), asDict(asDict(entry("DR"))?.get("Font"))),
    alignment: ALIGNMENTS[asNumber(entry("Q")) ?? 0] ?? 0,
  };
}

export function appearanceStream(
  { width, height, turn, frame }: WidgetStyle,
  content: string,
  fonts?: Dict,
): NewStream {
  return new NewStream(`q\n${frame}\nQ\n${content}`, {
    Type: name("XObject"),
    Subtype: name("Form"),
    BBox: [0, 0, width, height],
    Matrix: turn,
    Resources: newDict({ Font: fonts }),
  });
}

function parseDefaultAppearance(source: string, fonts?: Dict): Pick<WidgetStyle, "fontName" | "fontSize" | "color"> {
  const tokens = source.split(/\s+|(?=\/)/);
  const fontAt = tokens.lastIndexOf("Tf");
  const key = tokens[fontAt - 2]?.slice(1) ?? "";
  const colorAt = tokens.findLastIndex((token) => Object.values(FILL_OPERATORS).includes(token));
  const components = Object.keys(FILL_OPERATORS)
    .map(Number)
    .find((count) => FILL_OPERATORS[count] === tokens[colorAt]);
  return {
    fontName: asName(asDict(fonts?.get(key))?.get("BaseFont")) ?? key,
    fontSize: Math.abs(Number(tokens[fontAt - 1])) || 0,
    color: fillColor(tokens.slice(colorAt - (components ?? 0), colorAt).map(Number)) ?? op("g", 0),
  };
}

function frameOf(widget: Dict, width: number, height: number): Pick<WidgetStyle, "frame" | "borderWidth"> {
  const look = asDict(widget.get("MK"));
  const border = asDict(widget.get("BS"));
  const background = fillColor(look?.getArray("BG"));
  const stroke = fillColor(look?.getArray("BC"))?.toUpperCase();
  const borderWidth = stroke ? (asNumber(border?.get("W") ?? asArray(widget.getArray("Border"))[2]) ?? 1) : 0;
  const frame = background ? [background, op("re f", 0, 0, width, height)] : [];
  if (stroke && borderWidth > 0) {
    const inset = borderWidth / 2;
    const kind = asName(border?.get("S"));
    const outline =
      kind === "U"
        ? `${op("m", 0, inset)} ${op("l S", width, inset)}`
        : op("re S", inset, inset, width - borderWidth, height - borderWidth);
    frame.push(stroke, op("w", borderWidth), kind === "D" ? op("d", `[${DEFAULT_DASH}]`, 0) : "", outline);
  }
  return { frame: frame.join("\n"), borderWidth };
}

export function fillColor(value: unknown): string | undefined {
  const components = asNumbers(value, asArray(value).length) ?? [];
  const operator = FILL_OPERATORS[components.length];
  return operator && op(operator, ...components);
}
