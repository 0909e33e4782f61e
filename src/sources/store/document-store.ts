import { randomBytes } from "node:crypto";
import { QuireError } from "../../model/problem.ts";
import type { SourceFile } from "../source-file.ts";
import type { Backend } from "./backend.ts";
import { StoreArea } from "./store-area.ts";
import { damaged, localDocument, remoteDocument } from "./stored-content.ts";

/** The layout is described in docs/store.md. A change that older releases would misread needs a new number, and must still open the old ones. */
const FORMAT_VERSION = 1;
const FORMAT_KEY = "format.json";
const SECRET_KEY = "secret";
const SECRET_BYTES = 32;
export const ID_LENGTH = 32;
const ID_PATTERN = /^[0-9a-f]{32}$/;
const MAX_HEADER_BYTES = 8192;
const DOCUMENTS = "documents/";
/** An empty object for each document that expires, named by its time and id, so that a sweep reads no others. */
const EXPIRIES = "expiries/";
/** A document may still be on its way this long after its expiry was noted. */
const LONGEST_WRITE_MS = 3600 * 1000;

type Forget = (sha256: string) => Promise<void>;

export interface DocumentLabels {
  name: string | null;
  type: string;
  charset?: string;
}

interface Keeping {
  /** Replaces any document that has it. Random by default. */
  id?: string;
  /** For good by default. */
  keepSeconds?: number | null;
}

export interface StoredDocument extends DocumentLabels {
  id: string;
  size: number;
  sha256: string;
  /** RFC 3339, as is `expiresAt`. */
  modifiedAt: string;
  expiresAt?: string;
  /** Where its bytes begin in its object. */
  start: number;
}

/**
 * A document is one object: a line of JSON, then its bytes. So one atomic write stores it and one
 * removal deletes it, and no crash can leave a description without its bytes or the reverse.
 */
export class DocumentStore {
  readonly #backend: Backend;
  #isFormatted = false;
  #secret: Uint8Array | undefined;

  constructor(backend: Backend) {
    this.#backend = backend;
  }

  async put(
    file: Pick<SourceFile, "size" | "sha256" | "read">,
    { name, type, charset }: DocumentLabels,
    keeping: Keeping = {},
  ): Promise<StoredDocument> {
    const { id = randomId(), keepSeconds } = keeping;
    const sha256 = await file.sha256();
    const now = Date.now();
    const expiresAt = keepSeconds ? new Date(now + keepSeconds * 1000).toISOString() : undefined;
    const modifiedAt = new Date(now).toISOString();
    const description = { name, type, charset, size: file.size, sha256, modifiedAt, expiresAt };
    const header = jsonLine(description);
    if (header.length > MAX_HEADER_BYTES) throw new QuireError("BAD_INPUT", "The name is too long to store.");
    await this.#format();
    // First, so that no crash leaves a document that no sweep would find.
    if (expiresAt) await this.#backend.write(expiryKey(id, expiresAt), new Uint8Array());
    await this.#backend.write(keyOf(id), async function* () {
      yield header;
      yield* file.read();
    });
    return { id, ...description, start: header.length };
  }

  /** Never cached, as another replica may have deleted the document. An expired one is not there. */
  async describe(id: string): Promise<StoredDocument | undefined> {
    const stored = await this.#header(id);
    return stored && !hasExpired(stored) ? stored : undefined;
  }

  /** Of every document, expired and damaged ones too. */
  async *ids(): AsyncGenerator<string> {
    await this.check();
    for await (const { key } of this.#backend.list(DOCUMENTS)) yield key.slice(DOCUMENTS.length);
  }

  file(stored: StoredDocument): SourceFile {
    const { start, sha256, ...labels } = stored;
    const backend = this.#backend;
    const key = keyOf(stored.id);
    const content =
      "pathOf" in backend ? localDocument(backend.pathOf(key), stored) : remoteDocument(backend, key, stored);
    return { ...labels, ...content, sha256: async () => sha256 };
  }

  /** False when there was no such document. `forget` drops what was made of its content. */
  async delete(id: string, forget?: Forget): Promise<boolean> {
    if (!(await this.#readObject(id, 1))) return false;
    // A damaged document has no hash to forget, and must still be deletable.
    const stored = await this.#header(id).catch(() => undefined);
    // Before, since a crash would lose the hash; after, since a reader may have been at work.
    if (stored) await forget?.(stored.sha256);
    await this.#backend.remove(keyOf(id));
    if (stored) await forget?.(stored.sha256);
    if (stored?.expiresAt) await this.#backend.remove(expiryKey(id, stored.expiresAt));
    return !stored || !hasExpired(stored);
  }

  /** Deletes the documents that have expired. */
  async sweep(forget?: Forget): Promise<void> {
    await this.check();
    for await (const { key } of this.#backend.list(EXPIRIES)) {
      const [time, id] = key.slice(EXPIRIES.length).split("-");
      const overdueMs = Date.now() - Number(time);
      if (!(overdueMs >= 0)) continue;
      // It may have been replaced by one that lasts longer.
      const isLive = await this.describe(id).catch((error: QuireError) => {
        if (error.code !== "MALFORMED") throw error;
      });
      if (!isLive) await this.delete(id, forget);
      if (overdueMs > LONGEST_WRITE_MS) await this.#backend.remove(key);
    }
  }

  /** A folder of the store for something other than documents. */
  area(name: string): StoreArea {
    return new StoreArea(this.#backend, `${name}/`, () => this.#format());
  }

  /** The key that signs URLs: the same for every process that shares the store. */
  async secret(): Promise<Uint8Array> {
    if (this.#secret) return this.#secret;
    await this.#format();
    let secret = await this.#backend.read(SECRET_KEY);
    if (!secret) {
      await this.#backend.writeIfAbsent(SECRET_KEY, randomBytes(SECRET_BYTES));
      secret = await this.#backend.read(SECRET_KEY);
    }
    if (secret?.length !== SECRET_BYTES) throw damaged("secret");
    this.#secret = secret;
    return secret;
  }

  /** Rejects unless the backend answers and holds nothing or a format that this release reads. */
  async check(): Promise<void> {
    const marker = await this.#backend.read(FORMAT_KEY);
    if (!marker) return;
    const { version } = parseJson<{ version: unknown }>(marker, FORMAT_KEY);
    if (typeof version !== "number") throw damaged(FORMAT_KEY);
    if (version > FORMAT_VERSION) {
      const message = `The store has format ${version}, and this release reads up to ${FORMAT_VERSION}. Upgrade Quire.`;
      throw new QuireError("UNSUPPORTED_FORMAT", message);
    }
    this.#isFormatted = true;
  }

  /** As `check`, and that it can be written to. */
  async checkReady(): Promise<void> {
    await this.check();
    await this.#backend.checkWritable?.();
  }

  async #format(): Promise<void> {
    if (!this.#isFormatted) await this.check();
    if (this.#isFormatted) return;
    await this.#backend.write(FORMAT_KEY, jsonLine({ version: FORMAT_VERSION }));
    this.#isFormatted = true;
  }

  async #header(id: string): Promise<StoredDocument | undefined> {
    const start = await this.#readObject(id, MAX_HEADER_BYTES);
    if (!start) return undefined;
    const stored = parseHeader(id, start);
    if (stored.modifiedAt) return stored;
    // The first release wrote no time.
    const object = await this.#backend.stat(keyOf(id));
    return object && { ...stored, modifiedAt: new Date(object.modifiedMs).toISOString() };
  }

  async #readObject(id: string, length?: number): Promise<Buffer | undefined> {
    if (!ID_PATTERN.test(id)) return undefined;
    if (!this.#isFormatted) await this.check();
    return this.#backend.read(keyOf(id), length);
  }
}

export function randomId(): string {
  return randomBytes(ID_LENGTH / 2).toString("hex");
}

function keyOf(id: string): string {
  return DOCUMENTS + id;
}

function expiryKey(id: string, expiresAt: string): string {
  return `${EXPIRIES}${Date.parse(expiresAt)}-${id}`;
}

export function hasExpired({ expiresAt }: { expiresAt?: string }): boolean {
  return expiresAt !== undefined && Date.parse(expiresAt) <= Date.now();
}

function jsonLine(value: object): Buffer {
  return Buffer.from(`${JSON.stringify(value)}\n`);
}

function parseHeader(id: string, object: Buffer): StoredDocument {
  const start = object.indexOf("\n") + 1;
  const header = parseJson<StoredDocument>(object.subarray(0, start), "document");
  if (typeof header.sha256 !== "string" || !Number.isSafeInteger(header.size)) throw damaged("document");
  return { ...header, id, start };
}

function parseJson<Shape>(bytes: Buffer, what: string): Shape {
  try {
    return { ...JSON.parse(bytes.toString()) };
  } catch {
    throw damaged(what);
  }
}
