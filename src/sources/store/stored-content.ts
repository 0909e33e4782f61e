import { createHash } from "node:crypto";
import { statSync } from "node:fs";
import { QuireError } from "../../model/problem.ts";
import { type FileVersion, onFile, readVersion, type Stretch, stampOf } from "../../workers/file-version.ts";
import { hashFile } from "../hash-file.ts";
import type { SourceFile } from "../source-file.ts";
import type { RemoteObjects } from "./backend.ts";

type Content = Pick<SourceFile, "read" | "payload">;

interface Layout {
  start: number;
  size: number;
  sha256: string;
}

/** Workers read it where it lies. It is checked once for as long as its file stays as it is. */
export function localDocument(realPath: string, { start, size, sha256 }: Layout): Content {
  async function payload(): Promise<FileVersion> {
    const stats = onFile(() => statSync(realPath, { bigint: true, throwIfNoEntry: false }));
    if (!stats) throw noSuchDocument();
    const version = { realPath, stamp: stampOf(stats), start, size };
    if (Number(stats.size) !== start + size || (await hashFile(version, stats)) !== sha256) throw damaged("document");
    return version;
  }
  return {
    payload,
    async *read(stretch) {
      yield* readVersion(await payload(), stretch);
    },
  };
}

/** A whole one is checked as it passes, and its last piece is given only if it is sound. */
export function remoteDocument(backend: RemoteObjects, key: string, { start, size, sha256 }: Layout): Content {
  async function* read({ from = 0, to = size }: Stretch = {}): AsyncGenerator<Uint8Array> {
    if (from === to) return;
    const hash = to - from === size ? createHash("sha256") : undefined;
    let at = from;
    for await (const piece of backend.stream(key, start + from, start + to)) {
      at += piece.length;
      hash?.update(piece);
      if (hash && at === to && hash.digest("hex") !== sha256) throw damaged("document");
      yield piece;
    }
    if (at < to) throw damaged("document");
  }
  return { read, payload: async () => read() };
}

export function noSuchDocument(): QuireError {
  return new QuireError("NOT_FOUND", "No stored document has this id.");
}

export function damaged(what: string): QuireError {
  return new QuireError("MALFORMED", `The stored ${what} is damaged. Restore it from a backup.`);
}
