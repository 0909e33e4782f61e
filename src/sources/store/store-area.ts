import { createHash } from "node:crypto";
import type { Backend, ObjectInfo } from "./backend.ts";

const CHECKSUM_BYTES = 32;

/** Small objects in one folder of a store. Each starts with its SHA-256, and a damaged one reads as absent. */
export class StoreArea {
  readonly #backend: Backend;
  readonly #folder: string;
  readonly #beforeWrite: () => Promise<void>;

  constructor(backend: Backend, folder: string, beforeWrite: () => Promise<void>) {
    this.#backend = backend;
    this.#folder = folder;
    this.#beforeWrite = beforeWrite;
  }

  async read(key: string): Promise<Buffer | undefined> {
    const object = await this.#backend.read(this.#folder + key);
    const bytes = object?.subarray(CHECKSUM_BYTES);
    return bytes && object?.subarray(0, CHECKSUM_BYTES).equals(checksumOf(bytes)) ? bytes : undefined;
  }

  /** Gives the room that it takes. */
  async write(key: string, bytes: Uint8Array): Promise<number> {
    await this.#beforeWrite();
    await this.#backend.write(this.#folder + key, Buffer.concat([checksumOf(bytes), bytes]));
    return CHECKSUM_BYTES + bytes.length;
  }

  async has(key: string): Promise<boolean> {
    return (await this.#backend.stat(this.#folder + key)) !== undefined;
  }

  /** Keys are given without `folder`, whose name ends in a slash. */
  async list(folder: string = ""): Promise<ObjectInfo[]> {
    const prefix = this.#folder + folder;
    const objects: ObjectInfo[] = [];
    for await (const object of this.#backend.list(prefix))
      objects.push({ ...object, key: object.key.slice(prefix.length) });
    return objects;
  }

  remove(key: string): Promise<void> {
    return this.#backend.remove(this.#folder + key);
  }

  removeAll(folder: string): Promise<void> {
    return this.#backend.removeAll(this.#folder + folder);
  }
}

function checksumOf(bytes: Uint8Array): Buffer {
  return createHash("sha256").update(bytes).digest();
}
