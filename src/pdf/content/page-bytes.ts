import { enforceLimit } from "../../model/limits.ts";
import type { PdfDocument } from "../document.ts";
import type { PdfPage } from "../page.ts";
import { asList, asStream, decodedBytes } from "../values.ts";

const SEPARATOR = Uint8Array.of(0x0a);

/** A page's streams are read as one, since an operator's operands may lie in the stream before it. */
export function pageBytes({ dict }: PdfPage, { limits, isRepaired }: PdfDocument): Uint8Array {
  const contents = dict.getArray("Contents");
  if (contents === null && dict.getRaw("Contents") !== null) return decodedBytes(undefined);
  // In a sound file, a reference to nothing among several streams is a leftover of editing.
  const streams = asList(contents).filter((stream, _, all) => stream !== null || isRepaired || !all.some(Boolean));
  if (streams.length === 1) return decodedBytes(asStream(streams[0]));
  let length = 0;
  const parts = streams.flatMap((stream) => {
    const bytes = decodedBytes(asStream(stream));
    length += bytes.length;
    enforceLimit(limits, "maxStreamBytes", length, "The inflated size of a page's content");
    return [bytes, SEPARATOR];
  });
  const joined = Buffer.concat(parts);
  return new Uint8Array(joined.buffer, joined.byteOffset, joined.length);
}
