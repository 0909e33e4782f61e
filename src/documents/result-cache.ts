import { LRUCache } from "lru-cache";

const OBJECT_BYTES = 48;
const SLOT_BYTES = 16;

/** Finished results, bounded in bytes. Keys start with the content's hash and cover the password. */
export class ResultCache {
  readonly #entries: LRUCache<string, NonNullable<unknown>>;

  constructor(maxBytes: number) {
    this.#entries = new LRUCache({ maxSize: maxBytes, sizeCalculation: (value, key) => sizeOf(key) + sizeOf(value) });
  }

  get bytes(): number {
    return this.#entries.calculatedSize;
  }

  get<Value>(key: string): Value | undefined {
    return this.#entries.get(key) as Value | undefined;
  }

  /** False when the value is too large to keep. */
  set(key: string, value: NonNullable<unknown>): boolean {
    return this.#entries.set(key, value).has(key);
  }

  forget(keyPrefix: string): void {
    for (const key of [...this.#entries.keys()]) {
      if (key.startsWith(keyPrefix)) this.#entries.delete(key);
    }
  }
}

/** An estimate of the memory that plain data takes. */
function sizeOf(value: unknown): number {
  if (typeof value === "string") return SLOT_BYTES + 2 * value.length;
  if (typeof value !== "object" || value === null) return SLOT_BYTES;
  if (ArrayBuffer.isView(value)) return 4 * OBJECT_BYTES + value.byteLength;
  let size = OBJECT_BYTES;
  for (const part of Array.isArray(value) ? value : Object.values(value)) size += sizeOf(part);
  return size;
}
