import { createRequire } from "node:module";
import { dirname, join } from "node:path";

const ROOT = dirname(createRequire(import.meta.url).resolve("quire/package.json"));

/** A file that Quire ships, wherever the code that asks for it was bundled to. */
export function packageFile(path: string): string {
  return join(ROOT, path);
}
