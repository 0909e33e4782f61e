import { hasSignature } from "../../model/bytes.ts";
import type { OpenReader } from "../../model/reader.ts";
import { guardReader } from "../guard-reader.ts";
import { locked } from "../locked.ts";
import { decodeText, unmarkedUtf16 } from "../text/decode-text.ts";
import { mailReader } from "./mail-reader.ts";
import { readMimeContent, readMimeHeaders } from "./read-mime.ts";

const BYTE_ORDER_MARKS = ["\xef\xbb\xbf", "\xff\xfe", "\xfe\xff"];
const ENCRYPTED_CONTENT = /^multipart\/encrypted|smime-type="?(?:auth)?enveloped-data/i;

export const open: OpenReader = guardReader("mail message", async ({ bytes, settings: { limits } }) => {
  const wasSavedAsText = BYTE_ORDER_MARKS.some((mark) => hasSignature(bytes, mark)) || unmarkedUtf16(bytes);
  const message = wasSavedAsText ? Buffer.from(decodeText(bytes)) : bytes;
  const headers = await readMimeHeaders(message);
  if (headers.length === 0) throw new Error("it has no headers");
  const contentType = headers.find(([name]) => name.toLowerCase() === "content-type")?.[1] ?? "";
  if (ENCRYPTED_CONTENT.test(contentType)) throw locked("The message");
  const reader = mailReader(headers, () => readMimeContent(message), limits);
  // Only its content tells whether this is signed or encrypted.
  if (/pkcs7-mime/i.test(contentType)) await reader.members?.();
  return reader;
});
