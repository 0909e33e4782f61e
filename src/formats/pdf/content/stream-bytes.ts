import { enforceLimit, type Limits } from "../../../model/limits.ts";
import { NullStream, type Stream } from "../core.ts";
import { asList, asNumber, asStream, bytesOf } from "../values.ts";
import type { PdfPage } from "../page.ts";

const SEPARATOR = Uint8Array.of(0x0a);
/** Some writers give an empty stream a line end, or a filter with nothing to decode. */
const MAX_EMPTY_LENGTH = 2;

/** Throws for a stream that cannot be decoded, which pdf.js would pass off as empty. */
export function contentBytes(stream: Stream | undefined): Uint8Array {
  if (!stream) throw new Error("a content stream is missing.");
  if (stream instanceof NullStream && (asNumber(stream.dict.get("Length")) ?? 0) > MAX_EMPTY_LENGTH) {
    throw new Error("a content stream cannot be decoded.");
  }
  return bytesOf(stream);
}

/** A page's streams are read as one, since an operator's operands may lie in the stream before it. */
export function pageBytes({ dict }: PdfPage, limits: Limits): Uint8Array {
  const contents = dict.getArray("Contents");
  if (contents === null && dict.getRaw("Contents") !== null) return contentBytes(undefined);
  const streams = asList(contents);
  if (streams.length === 1) return contentBytes(asStream(streams[0]));
  let length = 0;
  const parts = streams.flatMap((stream) => {
    const bytes = contentBytes(asStream(stream));
    length += bytes.length;
    enforceLimit(limits, "maxStreamBytes", length, "The inflated size of a page's content");
    return [bytes, SEPARATOR];
  });
  const joined = Buffer.concat(parts);
  return new Uint8Array(joined.buffer, joined.byteOffset, joined.length);
}
