import { type BigIntStats, closeSync, fstatSync, openSync } from "node:fs";
import { errnoOf } from "../model/errno.ts";
import { QuireError } from "../model/problem.ts";

/** A file as it was at one moment. Workers read it themselves, which spares the server a copy of its bytes. */
export interface FileVersion {
  realPath: string;
  stamp: string;
}

export function stampOf(stats: BigIntStats): string {
  return `${stats.dev}:${stats.ino}:${stats.size}:${stats.mtimeNs}:${stats.ctimeNs}`;
}

/**
 * Rejects unless the file still is that version once `read` has finished. The short calls around a file are
 * synchronous here and in `sources`: waking a thread for each took longer than extracting a small PDF.
 */
export async function readVersion<Value>(
  version: FileVersion,
  read: (descriptor: number) => Value | Promise<Value>,
): Promise<Value> {
  const descriptor = onFile(() => openSync(version.realPath, "r"));
  try {
    const value = await read(descriptor);
    if (stampOf(fstatSync(descriptor, { bigint: true })) === version.stamp) return value;
    throw new QuireError("BUSY", "The file changed while it was being read. Ask again.");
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
