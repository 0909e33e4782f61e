import { readVersion } from "../file-version.ts";
import type { DocumentAddress, ParentMessage } from "../messages.ts";
import { HeldDocument, type WorkerScope } from "./held-document.ts";

type Hold = Extract<ParentMessage, { kind: "hold" }>;

interface Arrival extends Hold {
  bytes?: Uint8Array;
  filled: number;
}

/** The documents that a worker holds. A key stands for content, so nothing about one file's path may stay under it. */
export class Shelf {
  readonly #held = new Map<string, HeldDocument>();
  readonly #arriving = new Map<string, Arrival>();
  readonly #scope: WorkerScope;
  readonly #onUnread: (key: string) => void;

  constructor(scope: WorkerScope, onUnread: (key: string) => void) {
    this.#scope = scope;
    this.#onUnread = onUnread;
  }

  expect(hold: Hold): void {
    this.#arriving.set(hold.key, { ...hold, filled: 0 });
  }

  addPiece(key: string, piece: Uint8Array): void {
    const arrival = this.#arriving.get(key);
    if (!arrival) return;
    if (piece.length === arrival.size) arrival.bytes = piece;
    else {
      arrival.bytes ??= Buffer.allocUnsafe(arrival.size);
      arrival.bytes.set(piece, arrival.filled);
    }
    arrival.filled += piece.length;
  }

  async open({ key, members }: DocumentAddress): Promise<HeldDocument> {
    const root = this.#held.get(key) ?? (await this.#shelve(this.#arriving.get(key) as Arrival));
    return members.reduce((parent: HeldDocument, step) => parent.member(step), root);
  }

  async release(key: string): Promise<void> {
    this.#arriving.delete(key);
    await this.#held.get(key)?.close();
    this.#held.delete(key);
  }

  /** After a task, what it was brought and did not come to read is forgotten on both sides. */
  dropUnread(): void {
    for (const key of this.#arriving.keys()) this.#onUnread(key);
    this.#arriving.clear();
  }

  async #shelve(arrival: Arrival): Promise<HeldDocument> {
    const { key, size, hints, version } = arrival;
    if (version) for await (const piece of readVersion(version, { chunkBytes: size })) this.addPiece(key, piece);
    const { bytes = Buffer.alloc(0) } = arrival;
    const document = new HeldDocument(async () => ({ ...hints, bytes }), this.#scope, key);
    this.#arriving.delete(key);
    this.#held.set(key, document);
    return document;
  }
}
