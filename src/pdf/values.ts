// A file can put any value under any key, so each is narrowed before use.
import { QuireError } from "../model/problem.ts";
import { BaseStream, Dict, Name, NullStream, type Stream, stringToPDFString } from "./pdfjs/core.ts";

/** Some writers give an empty stream a line end, or a filter with nothing to decode. */
const MAX_EMPTY_LENGTH = 2;

export function asDict(value: unknown): Dict | undefined {
  return value instanceof Dict ? value : undefined;
}

export function asStream(value: unknown): Stream | undefined {
  return value instanceof BaseStream ? value : undefined;
}

export function asName(value: unknown): string | undefined {
  return value instanceof Name ? value.name : undefined;
}

export function asNumber(value: unknown): number | undefined {
  return typeof value === "number" ? value : undefined;
}

export function asText(value: unknown): string | undefined {
  return typeof value === "string" ? stringToPDFString(value) : undefined;
}

/** For keys whose text may also be a stream. */
export function asLongText(value: unknown): string | undefined {
  const stream = asStream(value);
  return asText(stream ? Buffer.from(bytesOf(stream)).toString("latin1") : value);
}

export function asArray(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

/** For keys that take either one value or an array of them. */
export function asList(value: unknown): unknown[] {
  return value === undefined || value === null ? [] : Array.isArray(value) ? value : [value];
}

export function asNumbers(value: unknown, length: number): number[] | undefined {
  return Array.isArray(value) && value.length === length && value.every(Number.isFinite) ? value : undefined;
}

export function bytesOf(stream: Stream): Uint8Array {
  stream.reset();
  return stream.getBytes();
}

/** Throws for a stream that is missing or cannot be decoded, which pdf.js would pass off as empty. */
export function decodedBytes(stream: Stream | undefined): Uint8Array {
  if (!stream) throw new Error("a stream is missing.");
  if (stream instanceof NullStream && (asNumber(stream.dict.get("Length")) ?? 0) > MAX_EMPTY_LENGTH) {
    throw new Error("a stream cannot be decoded.");
  }
  return bytesOf(stream);
}

/** For a part that others can stand in for, such as one of a font's ways of naming its glyphs. */
export function unlessDamaged<Part>(read: () => Part): Part | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof QuireError) throw error;
    return undefined;
  }
}
