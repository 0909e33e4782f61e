import { inflateRawSync } from "node:zlib";
import { errnoOf } from "../../../model/errno.ts";
import { DEFAULT_LIMITS, type Limits, limitExceeded } from "../../../model/limits.ts";
import type { QuireError } from "../../../model/problem.ts";
import { type DecodeStream, prototypes } from "../core.ts";
import { replaceGetter, replaceMethod } from "./replace-method.ts";

const MIN_CHUNK_BYTES = 4096;
const MAX_CHUNK_BYTES = 4 * 1024 * 1024;
const USUAL_RATIO = 6;

/** zlib is several times faster than pdf.js's inflater, which is kept for damaged streams because it forgives more. */
export function inflateWithZlib(): void {
  const inflateBlockInScript = replaceMethod(prototypes.flateStream, "readBlock", function readBlock(): void {
    if (!this.isDamaged) {
      const start = this.stream.pos;
      const bytes = inflate(this);
      if (bytes) {
        this.buffer = bytes;
        this.bufferLength = bytes.length;
        this.eof = true;
        return;
      }
      this.stream.pos = start;
      this.isDamaged = true;
    }
    inflateBlockInScript.call(this);
  });
  // pdf.js's other inflater, DecompressionStream, is slow to start and knows no limit.
  replaceGetter(prototypes.flateStream, "isAsync", false);
  replaceMethod(prototypes.flateStream, "asyncGetBytes", async () => null);
}

/** Every filter that pdf.js decodes itself grows its output through this one method. */
export function limitDecodedBytes(): void {
  const ensureBuffer = replaceMethod(prototypes.decodeStream, "ensureBuffer", function limited(size): Uint8Array {
    if (size > this.buffer.length && size > limitsOf(this).maxStreamBytes) throw refuse(this);
    return ensureBuffer.call(this, size);
  });
}

function limitsOf(stream: DecodeStream): Limits {
  return stream.dict?.xref?.pdfManager.evaluatorOptions.limits ?? DEFAULT_LIMITS;
}

function refuse(stream: DecodeStream): QuireError {
  const refusal = limitExceeded(limitsOf(stream), "maxStreamBytes", "The inflated size of a stream in the PDF");
  if (stream.dict?.xref) stream.dict.xref.refusal = refusal;
  return refusal;
}

/** Null when the data is damaged. */
function inflate(stream: DecodeStream): Uint8Array | null {
  const deflated = stream.stream.getBytes();
  const chunkSize = Math.min(MAX_CHUNK_BYTES, Math.max(MIN_CHUNK_BYTES, deflated.length * USUAL_RATIO));
  try {
    const bytes = inflateRawSync(deflated, { chunkSize, maxOutputLength: limitsOf(stream).maxStreamBytes });
    // pdf.js needs bytes that start their own ArrayBuffer.
    return bytes.byteOffset === 0 ? new Uint8Array(bytes.buffer, 0, bytes.length) : new Uint8Array(bytes);
  } catch (error) {
    if (errnoOf(error) === "ERR_BUFFER_TOO_LARGE") throw refuse(stream);
    return null;
  }
}
