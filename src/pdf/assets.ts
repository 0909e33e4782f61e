import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, join } from "node:path";
import type { Handler } from "./pdfjs/core.ts";

/** Holds cmaps/, standard_fonts/, iccs/ and wasm/. */
export const PDFJS_FOLDER = dirname(createRequire(import.meta.url).resolve("pdfjs-dist/package.json"));

export function readAsset(folder: string, name: string): Uint8Array {
  return new Uint8Array(readFileSync(join(PDFJS_FOLDER, folder, basename(name))));
}

/** Stands where pdf.js expects its main thread, which it asks for its own data files. */
export const ASSET_HANDLER: Handler = {
  send(): void {},
  async sendWithPromise(_action, { type, name, filename = "" }): Promise<unknown> {
    if (type === "cMapReaderFactory") return { cMapData: readAsset("cmaps", `${name}.bcmap`), isCompressed: true };
    return readAsset(type === "wasmFactory" ? "wasm" : "standard_fonts", filename);
  },
};
