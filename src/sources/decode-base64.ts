import { setImmediate } from "node:timers/promises";
import { QuireError } from "../model/problem.ts";

const DATA_URL_PREFIX = /^data:[^,]{0,200};base64,/i;
/** Decoding this much takes about a millisecond. */
const PIECE_CHARS = 1024 * 1024;
const GROUP_CHARS = 4;

/** Takes base64 as tools write it: wrapped in lines, URL-safe, unpadded, or as a data URL. */
export async function decodeBase64(text: string): Promise<Uint8Array> {
  const bytes = Buffer.alloc(Buffer.byteLength(text, "base64"));
  let length = 0;
  let rest = "";
  for (let at = DATA_URL_PREFIX.exec(text)?.[0].length ?? 0; at < text.length; at += PIECE_CHARS) {
    if (length > 0) await setImmediate();
    const piece = rest + text.slice(at, at + PIECE_CHARS).replace(/\s+/g, "");
    const whole = at + PIECE_CHARS < text.length ? piece.slice(0, piece.length - (piece.length % GROUP_CHARS)) : piece;
    rest = piece.slice(whole.length);
    const written = bytes.write(whole, length, "base64");
    // Node skips what it cannot decode, which shows only in the length.
    if (whole.length % GROUP_CHARS === 1 || written !== Buffer.byteLength(whole, "base64")) {
      throw new QuireError("BAD_INPUT", "The base64 source is not valid base64.");
    }
    length += written;
  }
  return bytes.subarray(0, length);
}
