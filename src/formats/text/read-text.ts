import { QuireError } from "../../model/problem.ts";
import type { ReaderInput } from "../reader.ts";
import { decodeText } from "./decode-text.ts";

/** A text file's content with Unix line ends. */
export function readText({ bytes, charset, type }: ReaderInput): string {
  const text = decodeText(bytes, charset);
  if (text.includes("\0")) {
    throw new QuireError("MALFORMED", `The ${type} file holds binary data, not text.`);
  }
  return text.replace(/\r\n?/g, "\n");
}
