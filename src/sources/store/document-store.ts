import { randomBytes } from "node:crypto";
import { QuireError } from "../../model/problem.ts";
import { sha256Of } from "../../model/sha256.ts";
import type { Backend } from "./backend.ts";

/** The layout is described in docs/store.md. A change to it needs a new number, and must still open the old ones. */
const FORMAT_VERSION = 1;
const FORMAT_KEY = "format.json";
const SECRET_KEY = "secret";
const SECRET_BYTES = 32;
const ID_BYTES = 16;
const ID_PATTERN = /^[0-9a-f]{32}$/;
const MAX_HEADER_BYTES = 8192;

export interface DocumentLabels {
  name: string | null;
  type: string;
  charset?: string;
}

export interface StoredDocument extends DocumentLabels {
  id: string;
  size: number;
  sha256: string;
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

  async put(bytes: Uint8Array, { name, type, charset }: DocumentLabels): Promise<StoredDocument> {
    const description = { name, type, charset, size: bytes.length, sha256: sha256Of(bytes) };
    const header = jsonLine(description);
    if (header.length > MAX_HEADER_BYTES) throw new QuireError("BAD_INPUT", "The name is too long to store.");
    await this.#format();
    const id = randomBytes(ID_BYTES).toString("hex");
    await this.#backend.write(keyOf(id), Buffer.concat([header, bytes]));
    return { id, ...description };
  }

  /** Never cached, as another replica may have deleted the document. */
  async describe(id: string): Promise<StoredDocument | undefined> {
    const start = await this.#readObject(id, MAX_HEADER_BYTES);
    return start && parseHeader(id, start);
  }

  async read(id: string): Promise<Uint8Array> {
    const object = await this.#readObject(id);
    if (!object) throw new QuireError("NOT_FOUND", "No stored document has this id.");
    const bytes = object.subarray(object.indexOf("\n") + 1);
    if (sha256Of(bytes) !== parseHeader(id, object).sha256) throw damaged("document");
    return bytes;
  }

  /** False when there was no such document. */
  async delete(id: string): Promise<boolean> {
    if (!(await this.#readObject(id, 1))) return false;
    await this.#backend.remove(keyOf(id));
    return true;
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

  async #format(): Promise<void> {
    if (!this.#isFormatted) await this.check();
    if (this.#isFormatted) return;
    await this.#backend.write(FORMAT_KEY, jsonLine({ version: FORMAT_VERSION }));
    this.#isFormatted = true;
  }

  async #readObject(id: string, length?: number): Promise<Buffer | undefined> {
    if (!ID_PATTERN.test(id)) return undefined;
    if (!this.#isFormatted) await this.check();
    return this.#backend.read(keyOf(id), length);
  }
}

function keyOf(id: string): string {
  return `documents/${id}`;
}

function jsonLine(value: object): Buffer {
  return Buffer.from(`${JSON.stringify(value)}\n`);
}

function parseHeader(id: string, object: Buffer): StoredDocument {
  const header = parseJson<StoredDocument>(object.subarray(0, object.indexOf("\n") + 1), "document");
  if (typeof header.sha256 !== "string") throw damaged("document");
  return { ...header, id };
}

function parseJson<Shape>(bytes: Buffer, what: string): Shape {
  try {
    return { ...JSON.parse(bytes.toString()) };
  } catch {
    throw damaged(what);
  }
}

function damaged(what: string): QuireError {
  return new QuireError("MALFORMED", `The stored ${what} is damaged. Restore it from a backup.`);
}
