import { inflateRawSync } from "node:zlib";
import { DEFAULT_LIMITS, type Limits, limitExceeded } from "../../model/limits.ts";

/** Above Node's buffer pool: pdf.js needs bytes that start their own ArrayBuffer. */
const MIN_CHUNK_BYTES = 8192;
const MAX_CHUNK_BYTES = 4 * 1024 * 1024;
const USUAL_RATIO = 6;

/** Null when the data is damaged. */
export function inflate(deflated: Uint8Array, limits: Limits = DEFAULT_LIMITS): Uint8Array | null {
  const chunkSize = Math.min(MAX_CHUNK_BYTES, Math.max(MIN_CHUNK_BYTES, deflated.length * USUAL_RATIO));
  try {
    const bytes = inflateRawSync(deflated, { chunkSize, maxOutputLength: limits.maxStreamBytes });
    return new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ERR_BUFFER_TOO_LARGE") return null;
    throw limitExceeded(limits, "maxStreamBytes", "The inflated size of a stream in the PDF");
  }
}
