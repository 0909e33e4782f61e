import { IDENTITY } from "../matrix.ts";
import type { Dict, Stream, XRef } from "../pdfjs/core.ts";
import { asDict, asName, asNumbers, asStream, decodedBytes } from "../values.ts";

export interface Form {
  bytes: Uint8Array;
  matrix: readonly number[];
  box: number[] | undefined;
  resources: Dict | undefined;
  /** A transparency group, which is blended as a whole. */
  isGroup: boolean;
}

interface XObject {
  /** Its OC entry. */
  layer: unknown;
  /** Missing for an image. */
  form: Form | undefined;
}

const MAX_KEPT_BYTES = 4 * 1024 * 1024;

/** Keeps the forms and images that pages share, such as letterheads, since pdf.js parses a stream on each fetch. */
export class XObjects {
  readonly #xref: XRef;
  readonly #known = new Map<unknown, XObject | undefined>();
  #keptBytes = 0;

  constructor(xref: XRef) {
    this.#xref = xref;
  }

  get(entry: unknown): XObject | undefined {
    if (this.#known.has(entry)) return this.#known.get(entry);
    const stream = asStream(this.#xref.fetchIfRef(entry));
    const object = stream && readXObject(stream);
    this.#known.set(entry, object);
    this.#keptBytes += object?.form?.bytes.buffer.byteLength ?? 0;
    return object;
  }

  /** Called between pages. */
  trim(): void {
    if (this.#keptBytes <= MAX_KEPT_BYTES) return;
    this.#known.clear();
    this.#keptBytes = 0;
  }
}

function readXObject(stream: Stream): XObject {
  const { dict } = stream;
  const layer = dict.get("OC");
  if (asName(dict.get("Subtype")) === "Image") return { layer, form: undefined };
  const matrix = asNumbers(dict.getArray("Matrix"), 6) ?? IDENTITY;
  const box = asNumbers(dict.getArray("BBox"), 4);
  const resources = asDict(dict.get("Resources"));
  return { layer, form: { bytes: decodedBytes(stream), matrix, box, resources, isGroup: dict.has("Group") } };
}
