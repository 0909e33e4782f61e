import { isAscii, isUtf8 } from "node:buffer";
import { legacyHookDecode } from "@exodus/bytes/encoding.js";
import sniffEncoding from "html-encoding-sniffer";

const DECLARATION = /<meta[^<>]*charset/i;
const MAX_HEAD_BYTES = 64 * 1024;

/** `charset` is the transport's. A byte-order mark wins over everything. */
export function decodeHtml(bytes: Uint8Array, charset: string | undefined): string {
  // A page saved again as UTF-8 often still declares its old charset, and legacy text is never valid UTF-8.
  if (!charset && isUtf8(bytes) && !isAscii(bytes)) return legacyHookDecode(bytes, "utf-8");
  // The sniffer reads one kilobyte, but browsers also honour a declaration that comes later.
  const start = Math.max(0, Buffer.from(bytes.subarray(0, MAX_HEAD_BYTES)).toString("latin1").search(DECLARATION));
  return legacyHookDecode(bytes, sniffEncoding(bytes.subarray(start), { transportLayerEncodingLabel: charset }));
}
