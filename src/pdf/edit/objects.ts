import { Dict, Name } from "../pdfjs/core.ts";

/** Stands where pdf.js keeps the number of an object that it read from a file. */
export const UNNUMBERED = "new";

/** It is compressed when written, unless its entries name the filter that it already has. */
export class NewStream {
  readonly dict: Dict;
  readonly bytes: Uint8Array;

  constructor(content: string | Uint8Array, entries: Record<string, unknown> = {}) {
    this.dict = newDict(entries);
    this.bytes = typeof content === "string" ? Buffer.from(content, "latin1") : content;
  }
}

/** The values must be resolved: a bare reference has no meaning outside its own file. */
export function newDict(entries: Record<string, unknown>): Dict {
  return assign(new Dict(), entries);
}

/** An undefined value removes its key. */
export function assign(dict: Dict, entries: Record<string, unknown>): Dict {
  for (const [key, value] of Object.entries(entries)) {
    if (value === undefined) dict.delete(key);
    else dict.set(key, value);
  }
  return dict;
}

export function omit(dict: Dict, keys: string[]): Dict {
  for (const key of keys) dict.delete(key);
  return dict;
}

export function pick(dict: Dict, keys: string[]): Dict {
  return omit(
    dict.clone(),
    dict.getKeys().filter((key) => !keys.includes(key)),
  );
}

/** Has the dictionary written as an object of its own, so that several others can refer to it. */
export function indirect(dict: Dict): Dict {
  dict.objId = UNNUMBERED;
  return dict;
}

export function name(text: string): Name {
  return Name.get(text);
}

/** The bytes of a text string. */
export function encodeText(text: string): string {
  return /^[ -~\t\r\n]*$/.test(text) ? text : Buffer.from(`\ufeff${text}`, "utf16le").swap16().toString("latin1");
}

/** One instruction of a content stream. */
export function op(operator: string, ...operands: (number | string)[]): string {
  const written = operands.map((operand) => (typeof operand === "number" ? Number(operand.toFixed(4)) : operand));
  return [...written, operator].join(" ");
}

/** `wanted`, or failing that the first of `wanted_2`, `wanted_3` and so on that is free. */
export function freeName(wanted: string, taken: { has(name: string): boolean }): string {
  let candidate = wanted;
  for (let suffix = 2; taken.has(candidate); suffix++) candidate = `${wanted}_${suffix}`;
  return candidate;
}
