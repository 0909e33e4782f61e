import { QuireError } from "../model/problem.ts";

const DATA_URL_PREFIX = /^data:[^,]{0,200};base64,/i;

/** Takes base64 as tools write it: wrapped in lines, URL-safe, unpadded, or as a data URL. */
export function decodeBase64(text: string): Uint8Array {
  const encoded = text.replace(DATA_URL_PREFIX, "");
  const bytes = Buffer.from(encoded, "base64");
  if (accountsFor(encoded, bytes) || accountsFor(encoded.replace(/\s+/g, ""), bytes)) return bytes;
  throw new QuireError("BAD_INPUT", "The base64 source is not valid base64.");
}

/** Node skips what it cannot decode, which shows only in the length. */
function accountsFor(encoded: string, bytes: Uint8Array): boolean {
  return encoded.length % 4 !== 1 && Buffer.byteLength(encoded, "base64") === bytes.length;
}
