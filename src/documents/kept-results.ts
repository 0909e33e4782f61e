import type { Logger } from "../model/logger.ts";
import { messageOf } from "../model/problem.ts";
import type { SourceFile } from "../sources/source-file.ts";
import type { DocumentStore } from "../sources/store/document-store.ts";
import type { StoreArea } from "../sources/store/store-area.ts";
import type { KeptEntries } from "../workers/task.ts";

/** A slower store costs the reading no more than this. */
const PATIENCE_MS = 3000;
/** Trimming goes this far below the limit, so that it is seldom needed. */
const TRIMMED_SHARE = 0.8;
/** Other processes write too, so the size is measured again once this share of the limit has been written. */
const UNMEASURED_SHARE = 0.1;

/** What OCR and file filters made, in the store, in a folder for each file's hash. Losing any of it costs only time. */
export class KeptResults {
  readonly #store: DocumentStore;
  readonly #area: StoreArea;
  readonly #maxBytes: number;
  readonly #logger: Logger;
  /** What may still be written before the size is measured. */
  #allowance = 0;
  #trimming: Promise<void> = Promise.resolve();

  constructor(store: DocumentStore, maxBytes: number, logger: Logger) {
    this.#store = store;
    this.#area = store.area("kept");
    this.#maxBytes = maxBytes;
    this.#logger = logger;
  }

  /** Nothing for bytes that a request only brought. */
  entriesOf({ path, id }: SourceFile, sha256: string): KeptEntries | undefined {
    if (path === undefined && id === undefined) return undefined;
    return {
      read: (name) => this.#attempt(this.#area.read(`${sha256}/${name}`)),
      write: (name, bytes) => this.#attempt(this.#write(sha256, name, bytes, id)),
    };
  }

  forget(sha256: string): Promise<void> {
    return this.#area.removeAll(`${sha256}/`);
  }

  async #write(sha256: string, name: string, bytes: Uint8Array, storedId?: string): Promise<void> {
    if (bytes.length > this.#maxBytes * TRIMMED_SHARE) return;
    const written = await this.#area.write(`${sha256}/${name}`, bytes);
    this.#allowance -= written;
    // It may have been deleted while it was being read.
    if (storedId !== undefined && !(await this.#store.describe(storedId))) await this.forget(sha256);
    this.#trimming = this.#trimming.catch(() => {}).then(() => this.#trimIfDue());
    await this.#trimming;
  }

  /** Drops whole files' results, beginning with those that were last added to longest ago. */
  async #trimIfDue(): Promise<void> {
    if (this.#allowance >= 0) return;
    this.#allowance = 0;
    const files = new Map<string, { size: number; modifiedMs: number }>();
    let total = 0;
    for (const { key, size, modifiedMs } of await this.#area.list()) {
      const [sha256] = key.split("/");
      const before = files.get(sha256) ?? { size: 0, modifiedMs };
      files.set(sha256, { size: before.size + size, modifiedMs: Math.max(before.modifiedMs, modifiedMs) });
      total += size;
    }
    const goal = total > this.#maxBytes ? this.#maxBytes * TRIMMED_SHARE : total;
    for (const [sha256, { size }] of [...files].sort(([, a], [, b]) => a.modifiedMs - b.modifiedMs)) {
      if (total <= goal) break;
      await this.forget(sha256);
      total -= size;
    }
    this.#allowance += Math.min(this.#maxBytes - total, this.#maxBytes * UNMEASURED_SHARE);
  }

  #attempt<Result>(work: Promise<Result>): Promise<Result | undefined> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, PATIENCE_MS, undefined);
      void work
        .catch((error: unknown) => void this.#logger.warn({ cause: messageOf(error) }, "Kept results cannot be used"))
        .then(resolve)
        .finally(() => clearTimeout(timer));
    });
  }
}
