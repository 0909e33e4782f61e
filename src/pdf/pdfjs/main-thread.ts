import { readAsset } from "../assets.ts";
import type { Handler } from "./core.ts";

/** Stands where pdf.js expects its main thread, which it asks for its own data files. */
export const MAIN_THREAD: Handler = {
  send(): void {},
  async sendWithPromise(_action, { type, name, filename = "" }): Promise<unknown> {
    if (type === "cMapReaderFactory") return { cMapData: readAsset("cmaps", `${name}.bcmap`), isCompressed: true };
    if (type === "wasmFactory") return new WebAssembly.Module(readAsset("wasm", filename));
    return readAsset("standard_fonts", filename);
  },
};
