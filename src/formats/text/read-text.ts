import { QuireError } from "../../model/problem.ts";
import type { ReaderInput } from "../../model/reader.ts";
import { isBinary } from "../sniff/sniff-text.ts";
import { decodeText } from "./decode-text.ts";
import { tidyText } from "./tidy-text.ts";

/** A text file's content as `tidyText` leaves it. */
export function readText({ bytes, charset, type }: ReaderInput): string {
  const text = decodeText(bytes, charset);
  if (isBinary(text)) {
    throw new QuireError("MALFORMED", `The ${type} file holds binary data, not text.`);
  }
  return tidyText(text);
}
