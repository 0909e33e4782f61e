import { randomBytes } from "node:crypto";
import { QuireError } from "../../model/problem.ts";
import type { SourceFile } from "../source-file.ts";
import type { Backend } from "./backend.ts";
import { damaged, localDocument, remoteDocument } from "./stored-content.ts";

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

  async put(file: SourceFile, { name, type, charset }: DocumentLabels): Promise<StoredDocument> {
    const description = { name, type, charset, size: file.size, sha256: await file.sha256() };
    const header = jsonLine(description);
    if (header.length > MAX_HEADER_BYTES) throw new QuireError("BAD_INPUT", "The name is too long to store.");
    await this.#format();
    const id = randomBytes(ID_BYTES).toString("hex");
    await this.#backend.write(keyOf(id), async function* () {
      yield header;
      yield* file.read();
    });
    return { id, ...description, start: header.length };
  }

  /** Never cached, as another replica may have deleted the document. */
  async describe(id: string): Promise<StoredDocument | undefined> {
    const start = await this.#readObject(id, MAX_HEADER_BYTES);
    return start && parseHeader(id, start);
  }

  file(stored: StoredDocument): SourceFile {
    const { start, sha256, ...labels } = stored;
    const backend = this.#backend;
    const key = keyOf(stored.id);
    const content =
      "pathOf" in backend ? localDocument(backend.pathOf(key), stored) : remoteDocument(backend, key, stored);
    return { ...labels, ...content, sha256: async () => sha256 };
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
