import { createHash } from "node:crypto";
import { once } from "../model/once.ts";
import type { SourceFile } from "./source-file.ts";

type Labels = Pick<SourceFile, "name" | "type" | "charset" | "url">;

export function memoryFile(bytes: Uint8Array, labels: Labels): SourceFile {
  return {
    ...labels,
    size: bytes.length,
    sha256: once(async () => createHash("sha256").update(bytes).digest("hex")),
    payload: async () => bytes,
  };
}
