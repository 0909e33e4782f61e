import { hashPieces } from "../hash-file.ts";
import { memoryFile } from "../memory-file.ts";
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
    return bytes && object?.subarray(0, CHECKSUM_BYTES).equals(await checksumOf([bytes])) ? bytes : undefined;
  }

  /** Gives the room that it takes. */
  async write(key: string, ...pieces: Uint8Array[]): Promise<number> {
    await this.#beforeWrite();
    const object = Buffer.concat([await checksumOf(pieces), ...pieces]);
    await this.#backend.write(this.#folder + key, object);
    return object.length;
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

async function checksumOf(pieces: Uint8Array[]): Promise<Buffer> {
  async function* inTurns(): AsyncGenerator<Uint8Array> {
    for (const piece of pieces) yield* memoryFile(piece, { name: null }).read();
  }
  return Buffer.from(await hashPieces(inTurns()), "hex");
}
