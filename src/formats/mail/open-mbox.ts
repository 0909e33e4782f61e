import { enforceLimit } from "../../model/limits.ts";
import type { OpenReader } from "../../model/reader.ts";
import { asBuffer } from "../bytes.ts";
import { guardReader } from "../guard-reader.ts";

/** Not every program quotes a body line that starts with "From ", so a year and a header must follow. */
const ENVELOPE = /^From (?=.* \d{4}\b).*\r?\n(?=[!-9;-~]+:)/gm;
const QUOTED_FROM = /^>(>*From )/gm;

export const open: OpenReader = guardReader("mailbox", async ({ bytes, settings: { limits } }) => {
  const [before, ...messages] = asBuffer(bytes)
    .toString("latin1")
    .split(ENVELOPE, limits.maxArchiveMembers + 2);
  if (before.trim()) throw new Error('it does not start with a "From " line');
  enforceLimit(limits, "maxArchiveMembers", messages.length, "The number of messages");
  const files = messages.map((message) => Buffer.from(message.replace(QUOTED_FROM, "$1"), "latin1"));
  return {
    members: async () => files.map(({ length }, index) => ({ path: `message-${index + 1}.eml`, size: length })),
    readMember: async (index) => files[index],
  };
});
