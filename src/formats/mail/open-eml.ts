import PostalMime, { decodeWords } from "postal-mime";
import type { OpenReader } from "../../model/reader.ts";
import { hasSignature } from "../bytes.ts";
import { guardReader } from "../guard-reader.ts";
import { locked } from "../locked.ts";
import { decodeText, unmarkedUtf16 } from "../text/decode-text.ts";
import { plainParagraphs } from "../text/plain-paragraphs.ts";
import { mailReader } from "./mail-reader.ts";

const BYTE_ORDER_MARKS = ["\xef\xbb\xbf", "\xff\xfe", "\xfe\xff"];
const HEADER_NAME = /^[!-9;-~]+$/;
const ENCRYPTED_CONTENT = /^multipart\/encrypted|smime-type="?(?:auth)?enveloped-data/i;

export const open: OpenReader = guardReader("mail message", async ({ bytes, settings: { limits } }) => {
  const wasSavedAsText = BYTE_ORDER_MARKS.some((mark) => hasSignature(bytes, mark)) || unmarkedUtf16(bytes);
  const mail = await PostalMime.parse(wasSavedAsText ? decodeText(bytes) : bytes, { forceRfc822Attachments: true });
  const headers = mail.headers.filter(({ key, value }) => value && HEADER_NAME.test(key));
  if (headers.length === 0) throw new Error("it has no headers");
  const contentType = headers.find(({ key }) => key === "content-type")?.value ?? "";
  if (ENCRYPTED_CONTENT.test(contentType)) throw locked("The message");
  return mailReader(
    {
      headers: headers.map(({ originalKey, value }) => [originalKey, decodeWords(value)]),
      html: mail.html,
      text: mail.text,
      otherBody: () => plainParagraphs(undividedBody(bytes, contentType), limits),
      attachments: mail.attachments.map(({ filename, mimeType, content }) => {
        const data = new Uint8Array(content as ArrayBuffer);
        return { name: filename ?? undefined, mediaType: mimeType, size: data.length, read: () => data };
      }),
    },
    limits,
  );
});

/** Gateways flatten a multipart message and leave its header as it was, so that a parser finds no part. */
function undividedBody(bytes: Uint8Array, contentType: string): string {
  const boundary = /boundary="?([^";]+)/i.exec(contentType)?.[1];
  if (!boundary) return "";
  const body = /\n\r?\n([\s\S]*)/.exec(decodeText(bytes))?.[1] ?? "";
  return body.includes(`--${boundary}`) ? "" : body;
}
