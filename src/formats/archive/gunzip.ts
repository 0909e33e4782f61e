import { gunzipSync } from "node:zlib";
import { type LimitName, type Limits, limitExceeded } from "../../model/limits.ts";

const CHUNK_BYTES = 256 * 1024;

/** A gzip file is one stream, which is held whole, so the smaller of the two limits applies. */
export function gunzip(bytes: Uint8Array, limits: Limits): Buffer {
  const limit: LimitName = limits.maxArchiveBytes < limits.maxStreamBytes ? "maxArchiveBytes" : "maxStreamBytes";
  try {
    return gunzipSync(bytes, { maxOutputLength: limits[limit], chunkSize: CHUNK_BYTES });
  } catch (error) {
    throw error instanceof RangeError ? limitExceeded(limits, limit, "The inflated size of the gzip file") : error;
  }
}
