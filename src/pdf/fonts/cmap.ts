import type { CMapSink } from "../pdfjs/core.ts";

/** A CID, or text as UTF-16BE bytes. */
type Target = number | string;

interface Range {
  low: number;
  high: number;
  first: Target;
}

/** Longer ranges are searched instead of listed, since few of their codes are ever drawn. */
const MAX_LISTED_RANGE = 8;
const MAX_CODE_BYTES = 4;

/** Maps a font's codes to CIDs or to text. */
export class CMap implements CMapSink {
  vertical = false;
  parent: CMap | undefined;
  readonly #codespaces: { byteCount: number; low: number; high: number }[] = [];
  readonly #targets = new Map<number, Target>();
  readonly #ranges: Range[] = [];

  addCodespaceRange(byteCount: number, low: number, high: number): void {
    if (byteCount > 0 && byteCount <= MAX_CODE_BYTES) this.#codespaces.push({ byteCount, low, high });
  }

  mapOne(code: number, target: Target): void {
    this.#targets.set(code, target);
  }

  mapCidRange(low: number, high: number, first: Target): void {
    if (high - low >= MAX_LISTED_RANGE) this.#ranges.push({ low, high, first });
    else for (let code = low; code <= high; code++) this.#targets.set(code, advanced(first, code - low));
  }

  mapBfRange(low: number, high: number, first: string): void {
    this.mapCidRange(low, high, first);
  }

  /** How many bytes the code at `position` takes. */
  codeLength(bytes: Uint8Array, position: number): number {
    if (this.#codespaces.length === 0) return this.parent?.codeLength(bytes, position) ?? 2;
    let code = 0;
    for (let length = 1; length <= MAX_CODE_BYTES; length++) {
      code = code * 256 + bytes[position + length - 1];
      for (const { byteCount, low, high } of this.#codespaces) {
        if (byteCount === length && code >= low && code <= high) return length;
      }
    }
    return this.#codespaces[0].byteCount;
  }

  cidOf(code: number): number | undefined {
    const target = this.#lookUp(code);
    return typeof target === "string" ? bigEndian(target) : target;
  }

  textOf(code: number): string | undefined {
    const target = this.#lookUp(code);
    if (typeof target === "number") return String.fromCharCode(target);
    if (target === undefined) return undefined;
    if (target.length <= 2) return String.fromCharCode(bigEndian(target));
    return Buffer.from(target.length % 2 ? `\0${target}` : target, "latin1")
      .swap16()
      .toString("utf16le");
  }

  #lookUp(code: number): Target | undefined {
    const target = this.#targets.get(code);
    if (target !== undefined) return target;
    const range = this.#ranges.findLast(({ low, high }) => code >= low && code <= high);
    if (range) return advanced(range.first, code - range.low);
    return this.parent ? this.parent.#lookUp(code) : undefined;
  }
}

function bigEndian(bytes: string): number {
  let value = 0;
  for (let index = 0; index < bytes.length; index++) value = value * 256 + bytes.charCodeAt(index);
  return value;
}

function advanced(target: Target, steps: number): Target {
  if (typeof target === "number") return target + steps;
  if (steps === 0) return target;
  const last = bigEndian(target.slice(-2)) + steps;
  return target.slice(0, -2) + String.fromCharCode((last >> 8) & 0xff, last & 0xff);
}
