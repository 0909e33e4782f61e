import { asBuffer, hasSignature } from "../../model/bytes.ts";
import { enforceLimit } from "../../model/limits.ts";
import type { OpenReader } from "../../model/reader.ts";
import { guardReader } from "../guard-reader.ts";
import { type Span, splitMbox } from "./split-mbox.ts";

const PADDING = /^(?:\xef\xbb\xbf)?\s*/;
const PADDING_BYTES = 1024;
const QUOTED_FROM = /\n>(>*From )/g;

/** Holds only where each message lies, so that a large mailbox takes no more memory than its file. */
export const open: OpenReader = guardReader("mailbox", async ({ bytes, settings: { limits } }) => {
  const padded = asBuffer(bytes);
  const file = padded.subarray(PADDING.exec(padded.toString("latin1", 0, PADDING_BYTES))?.[0].length);
  if (file.length > 0 && !hasSignature(file, "From ")) throw new Error('it does not start with a "From " line');
  const spans: Span[] = [];
  for (const span of splitMbox(file)) {
    enforceLimit(limits, "maxArchiveMembers", spans.push(span), "The number of messages");
  }
  const read = (index: number): Buffer => unquote(file.subarray(...spans[index]));
  return {
    members: async () => spans.map((_, index) => ({ path: `message-${index + 1}.eml`, size: read(index).length })),
    readMember: async (index) => read(index),
  };
});

function unquote(message: Buffer): Buffer {
  if (!message.includes(">From ")) return message;
  return Buffer.from(message.toString("latin1").replace(QUOTED_FROM, "\n$1"), "latin1");
}
