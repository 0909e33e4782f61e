import { asBuffer } from "../../model/bytes.ts";
import { withoutControls } from "../../model/inlines.ts";
import type { OpenReader } from "../../model/reader.ts";
import { guardReader } from "../guard-reader.ts";
import { decodeText } from "../text/decode-text.ts";
import { gunzip } from "./gunzip.ts";

const HEADER_BYTES = 10;
const HAS_EXTRA_FIELD = 4;
const HAS_NAME = 8;

export const open: OpenReader = guardReader("gzip file", async ({ bytes, gunzippedName, settings }) => {
  const content = gunzip(bytes, settings.limits);
  return {
    members: async () => [{ path: storedName(asBuffer(bytes)) || gunzippedName || "content", size: content.length }],
    readMember: async () => content,
  };
});

function storedName(file: Buffer): string {
  const flags = file[3];
  if (!(flags & HAS_NAME)) return "";
  const start = HEADER_BYTES + (flags & HAS_EXTRA_FIELD ? 2 + file.readUInt16LE(HEADER_BYTES) : 0);
  return withoutControls(decodeText(file.subarray(start, file.indexOf(0, start))));
}
