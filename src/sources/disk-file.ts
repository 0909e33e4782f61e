import { statSync } from "node:fs";
import { basename } from "node:path";
import { enforceLimit, type Limits } from "../model/limits.ts";
import { once } from "../model/once.ts";
import { QuireError } from "../model/problem.ts";
import { onFile, readVersion, stampOf } from "../workers/file-version.ts";
import { hashFile } from "./hash-file.ts";
import type { SourceFile } from "./source-file.ts";

/** The file at `realPath`, which callers know as `path`. */
export function diskFile(realPath: string | Buffer, path: string, limits: Limits): SourceFile {
  const stats = onFile(() => statSync(realPath, { bigint: true, throwIfNoEntry: false }));
  if (!stats?.isFile()) throw new QuireError("NOT_FOUND", `There is no file ${JSON.stringify(path)}.`);
  const size = Number(stats.size);
  const version = { realPath, stamp: stampOf(stats), start: 0, size };
  return {
    path,
    name: basename(path),
    size,
    modifiedAt: stats.mtime.toISOString(),
    sha256: once(async () => {
      enforceLimit(limits, "maxFileBytes", size, "The file's size");
      return hashFile(version, stats);
    }),
    read: (stretch) => readVersion(version, stretch),
    payload: async () => version,
  };
}
