import type { BigIntStats } from "node:fs";
import { type FileHandle, open } from "node:fs/promises";
import { QuireError } from "../model/problem.ts";

/** A file as it was at one moment. Workers read it themselves, which spares the server a copy of its bytes. */
export interface FileVersion {
  realPath: string;
  stamp: string;
}

export function stampOf(stats: BigIntStats): string {
  return `${stats.dev}:${stats.ino}:${stats.size}:${stats.mtimeNs}:${stats.ctimeNs}`;
}

/** Rejects unless the file still is that version once `read` has finished. */
export async function readVersion<Value>(
  version: FileVersion,
  read: (file: FileHandle) => Promise<Value>,
): Promise<Value> {
  const file = await open(version.realPath).catch((error: NodeJS.ErrnoException) => {
    throw fileProblem(error);
  });
  try {
    const value = await read(file);
    if (stampOf(await file.stat({ bigint: true })) === version.stamp) return value;
    throw new QuireError("BUSY", "The file changed while it was being read. Ask again.");
  } finally {
    await file.close();
  }
}

/** Without the system's own message, which would show the server's folders. */
export function fileProblem({ code }: NodeJS.ErrnoException): QuireError {
  if (code === "EACCES" || code === "EPERM") return new QuireError("FORBIDDEN", "The server may not read this file.");
  if (code === "EMFILE" || code === "ENFILE") return new QuireError("BUSY", "The server has too many files open.");
  return new QuireError("NOT_FOUND", `The file cannot be read (${code}).`);
}
