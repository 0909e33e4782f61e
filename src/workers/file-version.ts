import { type BigIntStats, closeSync, fstatSync, openSync, readSync } from "node:fs";
import { setImmediate } from "node:timers/promises";
import { errnoOf } from "../model/errno.ts";
import { QuireError } from "../model/problem.ts";

const CHUNK_BYTES = 256 * 1024;

/** Bytes `from` up to, but without, `to`. All of them by default. */
export interface Stretch {
  from?: number;
  to?: number;
}

/** A file as it was at one moment. Workers read it themselves, which spares the server a copy of its bytes. */
export interface FileVersion {
  /** Bytes, for a name that is not UTF-8. */
  realPath: string | Buffer;
  stamp: string;
  /** Where the document lies in the file. */
  start: number;
  size: number;
}

export function stampOf(stats: BigIntStats): string {
  return `${stats.dev}:${stats.ino}:${stats.size}:${stats.mtimeNs}:${stats.ctimeNs}`;
}

/**
 * A stretch of the document, piece by piece. It fails rather than give a piece of a file that has changed. The short
 * calls around a file are synchronous here and in `sources`: waking a thread for each took longer than extracting a
 * small PDF.
 */
export async function* readVersion(
  { realPath, stamp, start, size }: FileVersion,
  { from = 0, to = size, chunkBytes = CHUNK_BYTES }: Stretch & { chunkBytes?: number } = {},
): AsyncGenerator<Buffer> {
  const descriptor = onFile(() => openSync(realPath, "r"));
  try {
    for (let at = from; at < to; ) {
      if (at > from) await setImmediate();
      const chunk = Buffer.allocUnsafe(Math.min(to - at, chunkBytes));
      const length = onFile(() => readSync(descriptor, chunk, { position: start + at }));
      if (length === 0 || stampOf(fstatSync(descriptor, { bigint: true })) !== stamp) {
        throw new QuireError("BUSY", "The file changed while it was being read. Ask again.");
      }
      at += length;
      yield chunk.subarray(0, length);
    }
  } finally {
    closeSync(descriptor);
  }
}

/** Reports a failed call without the system's own message, which would show the server's folders. */
export function onFile<Value>(call: () => Value): Value {
  try {
    return call();
  } catch (error) {
    const code = errnoOf(error);
    if (code === "EACCES" || code === "EPERM") throw new QuireError("FORBIDDEN", "The server may not read this file.");
    if (code === "EMFILE" || code === "ENFILE") throw new QuireError("BUSY", "The server has too many files open.");
    throw new QuireError("NOT_FOUND", `The file cannot be read (${code}).`);
  }
}
