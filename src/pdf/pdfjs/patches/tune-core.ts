import { decryptWithOpenSsl } from "./decrypt.ts";
import { inflateWithZlib, limitDecodedBytes } from "./inflate.ts";
import { reuseNames } from "./names.ts";
import { parsePackedObjectsOnDemand } from "./object-streams.ts";

/** Replaces the slowest methods of Quire's own copy of the core. Call it once. */
export function tuneCore(): void {
  inflateWithZlib();
  limitDecodedBytes();
  decryptWithOpenSsl();
  reuseNames();
  parsePackedObjectsOnDemand();
}
