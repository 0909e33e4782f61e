import { isUtf8 } from "node:buffer";
import { legacyHookDecode, normalizeEncoding } from "@exodus/bytes/encoding.js";
import { analyse } from "chardet";

const SAMPLE_BYTES = 64 * 1024;
/** Below this the detector is guessing, and most such files are from Western Windows. */
const MIN_CONFIDENCE = 30;

/** UTF-16 that starts in a Latin script has a zero in every other byte. */
export function unmarkedUtf16(bytes: Uint8Array): string | undefined {
  const zeros = Array.from(bytes.subarray(0, 8), (byte) => (byte ? "x" : "0")).join("");
  return { x0x0x0x0: "utf-16le", "0x0x0x0x": "utf-16be" }[zeros];
}

/** A byte order mark wins, then the declared charset, then what the bytes look like. */
export function decodeText(bytes: Uint8Array, charset = ""): string {
  return legacyHookDecode(bytes, normalizeEncoding(charset) ?? likelyEncoding(bytes));
}

function likelyEncoding(bytes: Uint8Array): string {
  const wide = unmarkedUtf16(bytes);
  if (wide || isUtf8(bytes)) return wide ?? "utf-8";
  const [best] = analyse(bytes.subarray(0, SAMPLE_BYTES));
  return (best?.confidence >= MIN_CONFIDENCE && normalizeEncoding(best.name)) || "windows-1252";
}
