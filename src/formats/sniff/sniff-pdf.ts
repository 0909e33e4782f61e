import { asBuffer } from "../../model/bytes.ts";
import { isBinary } from "./sniff-text.ts";

/** A server's warning with its stack trace can fill pages. */
const HEADER_WINDOW_BYTES = 32 * 1024;
const SAMPLE_BYTES = 8192;
const HEADER_AND_OBJECT = /^%PDF-\d\.\d[^\r\n]{0,80}[\r\n]\s*(?:%[^\r\n]*[\r\n]\s*)*\d+\s+\d+\s+obj/;
const TRAILER = /startxref\s+\d+\s+%%EOF[\s\0]*$/;

/**
 * How much shows that a PDF starts after some other text. "start" and "whole" are also true of a text that quotes
 * one, where "binary" is not.
 */
export function findLatePdf(bytes: Uint8Array): "start" | "whole" | "binary" | undefined {
  const file = asBuffer(bytes);
  const start = file.subarray(0, HEADER_WINDOW_BYTES).indexOf("%PDF-");
  if (start < 0) return undefined;
  const head = file.toString("latin1", start, start + SAMPLE_BYTES);
  if (!HEADER_AND_OBJECT.test(head)) return undefined;
  if (head.includes("\0") || isBinary(head)) return "binary";
  return TRAILER.test(file.subarray(-SAMPLE_BYTES).toString("latin1")) ? "whole" : "start";
}
