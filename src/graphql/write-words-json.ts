import type { PageText } from "../model/page-content.ts";
import type { SelectedField } from "./selection.ts";
import { COORDINATE_STEPS } from "./types/geometry.ts";

/** `lead` is the JSON that comes before the value. */
interface Column {
  lead: Uint8Array;
  /** The index among a word's coordinates, or one of the sources below. */
  source: number;
}

const TEXT = -1;
const FONT_SIZE = -2;
const FONT_NAME = -3;
const CONFIDENCE = -4;
/** The lead holds the value too. */
const CONSTANT = -5;
const SOURCES: Record<string, number> = {
  x0: 0,
  top: 1,
  x1: 2,
  bottom: 3,
  text: TEXT,
  fontSize: FONT_SIZE,
  fontName: FONT_NAME,
  confidence: CONFIDENCE,
};
const NULL = Buffer.from("null");
/** `\u0000` is the longest that one UTF-16 unit becomes. */
const MAX_BYTES_PER_UNIT = 6;
const MAX_VALUE_BYTES = 26;
/** Whole numbers of hundredths below this fit in 32 bits. */
const MAX_SMALL_NUMBER = 2 ** 31;
const [QUOTE, BACKSLASH, COMMA, DOT, ZERO, SPACE, DELETE, CLOSE_BRACE] = Buffer.from('"\\,.0 \x7f}');
/** Has room for a usual page. A new one for each would bring on a full collection every few hundred pages. */
const scratch = Buffer.allocUnsafe(1024 * 1024);

/** The bytes that JSON.stringify would give for the page's words with the selected fields. */
export function writeWordsJson(page: PageText, pageNumber: number, fields: SelectedField[]): Buffer {
  const { text, spans, boxes, traits } = page;
  const columns = fields.map((field, index) => toColumn(field, index, pageNumber));
  const count = spans.length / 2;
  const hasFontNames = columns.some(({ source }) => source === FONT_NAME);
  const fontNames = hasFontNames ? page.fontNames.map((name) => Buffer.from(JSON.stringify(name))) : [];
  const valueBytes = fontNames.reduce((most, { length }) => Math.max(most, length), MAX_VALUE_BYTES);
  const wordBytes = columns.reduce((sum, { lead }) => sum + lead.length + valueBytes, "{},".length);
  const textColumns = columns.filter(({ source }) => source === TEXT).length;
  const mostBytes = count * wordBytes + textColumns * text.length * MAX_BYTES_PER_UNIT + "[]".length;
  const out = mostBytes <= scratch.length ? scratch : Buffer.allocUnsafe(mostBytes);

  let at = out.write("[");
  for (let word = 0; word < count; word++) {
    if (word > 0) out[at++] = COMMA;
    if (columns.length === 0) at += out.write("{", at);
    for (const { lead, source } of columns) {
      at = writeBytes(out, at, lead);
      if (source >= 0) at = writeHundredths(out, at, boxes[4 * word + source]);
      else if (source === TEXT) at = writeString(out, at, text, spans[2 * word], spans[2 * word + 1]);
      else if (source === FONT_SIZE) at = writeHundredths(out, at, traits[3 * word]);
      else if (source === FONT_NAME) at = writeBytes(out, at, fontNames[traits[3 * word + 1]]);
      else if (source === CONFIDENCE) at = writeHundredths(out, at, traits[3 * word + 2]);
    }
    out[at++] = CLOSE_BRACE;
  }
  at += out.write("]", at);
  return Buffer.from(out.subarray(0, at));
}

function toColumn({ alias, name }: SelectedField, index: number, pageNumber: number): Column {
  const lead = `${index === 0 ? "{" : ","}"${alias}":`;
  if (name in SOURCES) return { lead: Buffer.from(lead), source: SOURCES[name] };
  return { lead: Buffer.from(lead + JSON.stringify(name === "pageNumber" ? pageNumber : "Word")), source: CONSTANT };
}

function writeBytes(out: Buffer, start: number, bytes: Uint8Array): number {
  for (let index = 0; index < bytes.length; index++) out[start + index] = bytes[index];
  return start + bytes.length;
}

function writeString(out: Buffer, start: number, text: string, from: number, to: number): number {
  let at = start;
  out[at++] = QUOTE;
  for (let index = from; index < to; index++) {
    const unit = text.charCodeAt(index);
    if (unit < SPACE || unit > DELETE || unit === QUOTE || unit === BACKSLASH) {
      return start + out.write(JSON.stringify(text.slice(from, to)), start);
    }
    out[at++] = unit;
  }
  out[at++] = QUOTE;
  return at;
}

function writeHundredths(out: Buffer, start: number, value: number): number {
  const hundredths = Math.round(value * COORDINATE_STEPS);
  if (!(hundredths >= 0 && hundredths < MAX_SMALL_NUMBER)) {
    if (Number.isNaN(value)) return writeBytes(out, start, NULL);
    return start + out.write(JSON.stringify(hundredths / COORDINATE_STEPS), start);
  }
  const whole = (hundredths / COORDINATE_STEPS) | 0;
  let at = start + 1;
  for (let rest = whole; rest >= 10; rest = (rest / 10) | 0) at++;
  for (let rest = whole, place = at - 1; place >= start; rest = (rest / 10) | 0) out[place--] = ZERO + (rest % 10);
  const fraction = (hundredths | 0) - whole * COORDINATE_STEPS;
  if (fraction === 0) return at;
  out[at++] = DOT;
  out[at++] = ZERO + ((fraction / 10) | 0);
  if (fraction % 10 !== 0) out[at++] = ZERO + (fraction % 10);
  return at;
}
