import { QuireError } from "../../model/problem.ts";
import type { ReaderInput } from "../../model/reader.ts";
import { isBinary } from "../sniff/sniff-text.ts";
import { decodeText } from "./decode-text.ts";

/** A text file's content with Unix line ends, and without the NULs that fixed-width exports leave. */
export function readText({ bytes, charset, type }: ReaderInput): string {
  const text = decodeText(bytes, charset);
  if (isBinary(text)) {
    throw new QuireError("MALFORMED", `The ${type} file holds binary data, not text.`);
  }
  return text.replaceAll("\0", "").replace(/\r\n?/g, "\n");
}
