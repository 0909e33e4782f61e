// A file can put any value under any key, so each is narrowed before use.
import { BaseStream, Dict, Name, type Stream, stringToPDFString } from "./core.ts";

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
