import { isUtf8 } from "node:buffer";
import { legacyHookDecode, normalizeEncoding } from "@exodus/bytes/encoding.js";
import { analyse } from "chardet";

const SAMPLE_BYTES = 64 * 1024;
/** Below this the detector is guessing, and most such files are from Western Windows. */
const MIN_CONFIDENCE = 30;

/** A byte order mark wins, then the declared charset, then what the bytes look like. */
export function decodeText(bytes: Uint8Array, charset = ""): string {
  return legacyHookDecode(bytes, normalizeEncoding(charset) ?? (isUtf8(bytes) ? "utf-8" : legacyEncoding(bytes)));
}

function legacyEncoding(bytes: Uint8Array): string {
  const [best] = analyse(bytes.subarray(0, SAMPLE_BYTES));
  return (best?.confidence >= MIN_CONFIDENCE && normalizeEncoding(best.name)) || "windows-1252";
}
