import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { deserialize, serialize } from "node:v8";
import type { Keep } from "../../model/keep.ts";
import { once } from "../../model/once.ts";
import { packageFile } from "../../model/package-file.ts";
import { sha256Of } from "../../model/sha256.ts";
import type { KeptReply, KeptRequest } from "../messages.ts";

/** Workers have no access to the store, so they ask their parent. */
export type AskParent = (request: KeptRequest) => Promise<KeptReply>;

/** Of the code that computes results: the release, and the worker's bundle, whose other files are named by content. */
const version: () => string = once(() =>
  createHash("sha256")
    .update(readFileSync(packageFile("package.json")))
    .update(readFileSync(packageFile("dist/worker/main.js")))
    .update(readdirSync(packageFile("dist/worker")).sort().join())
    .digest("hex"),
);

/** `key` is the root document's, and `identity` tells the document at hand from others in that root. */
export function keeperOf(ask: AskParent, key: string, identity: unknown): Keep {
  return async <Value>(options: unknown, compute: () => Promise<Value>, isWorthKeeping = (_: Value) => true) => {
    const name = sha256Of(JSON.stringify([version(), identity, options]));
    const { bytes, mayKeep } = await ask({ key, name });
    try {
      if (bytes) return deserialize(bytes) as Value;
    } catch {
      // A later Node wrote it.
    }
    const value = await compute();
    // Awaited, so that nothing counts as finished that a kill could still lose.
    if (mayKeep && isWorthKeeping(value)) await ask({ key, name, bytes: serialize(value) });
    return value;
  };
}
