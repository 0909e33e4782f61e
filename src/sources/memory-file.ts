import { setImmediate } from "node:timers/promises";
import { once } from "../model/once.ts";
import type { Stretch } from "../workers/file-version.ts";
import { hashPieces } from "./hash-file.ts";
import type { SourceFile } from "./source-file.ts";

type Labels = Pick<SourceFile, "name" | "type" | "charset" | "url">;

/** Hashing or copying this much takes a few milliseconds. */
const PIECE_BYTES = 1024 * 1024;

export function memoryFile(bytes: Uint8Array, labels: Labels): SourceFile {
  async function* read({ from = 0, to = bytes.length }: Stretch = {}): AsyncGenerator<Uint8Array> {
    for (let at = from; at < to; at += PIECE_BYTES) {
      if (at > from) await setImmediate();
      yield bytes.subarray(at, Math.min(to, at + PIECE_BYTES));
    }
  }
  return {
    ...labels,
    bytes,
    size: bytes.length,
    sha256: once(() => hashPieces(read())),
    read,
    payload: async () => read(),
  };
}
