import { once } from "../model/once.ts";
import { sha256Of } from "../model/sha256.ts";
import type { SourceFile } from "./source-file.ts";

type Labels = Pick<SourceFile, "name" | "type" | "charset" | "url">;

export function memoryFile(bytes: Uint8Array, labels: Labels): SourceFile {
  return {
    ...labels,
    size: bytes.length,
    sha256: once(async () => sha256Of(bytes)),
    payload: async () => bytes,
  };
}
