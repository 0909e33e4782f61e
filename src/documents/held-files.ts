import { citeLimit, type Limits, limitExceeded } from "../model/limits.ts";
import { QuireError } from "../model/problem.ts";
import { timerDelay } from "../model/timer-delay.ts";

interface Held {
  bytes: Uint8Array;
  expiry: NodeJS.Timeout;
}

/** The bytes of unstored documents, by hash, for as long as a signed URL promises them. None is pushed out sooner. */
export class HeldFiles {
  bytes = 0;
  readonly #files = new Map<string, Held>();
  readonly #limits: Limits;

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  get(sha256: string): Uint8Array | undefined {
    return this.#files.get(sha256)?.bytes;
  }

  /** Throws when there is no room, so that no URL is signed that would not last. */
  hold(sha256: string, bytes: Uint8Array, seconds: number): void {
    const limits = this.#limits;
    if (this.#files.get(sha256)?.expiry.refresh()) return;
    if (bytes.length > limits.heldBytes) throw limitExceeded(limits, "heldBytes", "The size of this unstored document");
    if (this.bytes + bytes.length > limits.heldBytes) {
      const limit = citeLimit(limits, "heldBytes");
      throw new QuireError(
        "BUSY",
        `Unstored documents with signed URLs fill ${limit}. Keep this one with storeDocument.`,
      );
    }
    this.bytes += bytes.length;
    this.#files.set(sha256, { bytes, expiry: setTimeout(() => this.forget(sha256), timerDelay(seconds)).unref() });
  }

  forget(sha256: string): void {
    const held = this.#files.get(sha256);
    if (!held) return;
    clearTimeout(held.expiry);
    this.#files.delete(sha256);
    this.bytes -= held.bytes.length;
  }
}
