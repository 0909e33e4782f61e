import { isAscii, isUtf8 } from "node:buffer";
import { TextDecoder as StandardDecoder } from "@exodus/bytes/encoding.js";
import PostalMime, { decodeWords, type Email } from "postal-mime";
import { asBuffer } from "../../model/bytes.ts";
import { decodeText } from "../text/decode-text.ts";
import { withJoinableWords } from "./encoded-words.ts";
import { attachmentOf, contentUrls, type MailContent } from "./mail.ts";

const HEADER_NAME = /^[!-9;-~]+$/;
const NodeDecoder = globalThis.TextDecoder;
let parseCount = 0;

/** What postal-mime knows of a part, and leaves out of its attachment. */
interface MimePart {
  headers: { key: string; value: string }[];
  contentType: { parsed: { params: { charset?: string; name?: string } } };
  contentDisposition: { parsed: { params: { filename?: string } } };
}

interface PartCollector {
  collectAttachment(part: MimePart, ...rest: unknown[]): void;
}

/** Parses nothing of the body. */
export function readMimeHeaders(bytes: Uint8Array): Promise<[string, string][]> {
  const file = asBuffer(bytes);
  const lineEnd = file.indexOf("\n");
  const blankLine = file.indexOf(file[lineEnd - 1] === 0x0d ? "\n\r\n" : "\n\n");
  return withStandardDecoder(async () => {
    const { headers } = await PostalMime.parse(blankLine < 0 ? file : file.subarray(0, blankLine + 1));
    return headers
      .filter(({ key, value }) => value && HEADER_NAME.test(key))
      .map(({ originalKey, value }) => [originalKey, decodeWords(withJoinableWords(value))]);
  });
}

export async function readMimeContent(bytes: Uint8Array): Promise<MailContent> {
  const parser = new PostalMime({ forceRfc822Attachments: true });
  const parts = watchParts(parser as unknown as PartCollector);
  const mail = await withStandardDecoder(() => parser.parse(bytes));
  const attachments = mail.attachments.map(({ filename, mimeType, content, contentId }, index) => {
    const data = new Uint8Array(content as ArrayBuffer);
    const { headers, contentType } = parts[index];
    const locations = headers.filter(({ key }) => key === "content-location").map(({ value }) => value);
    return attachmentOf(data, {
      name: filename ?? undefined,
      mediaType: mimeType,
      // Mail programs label any text file with their own default.
      charset: isUtf8(data) && !isAscii(data) ? undefined : contentType.parsed.params.charset,
      urls: [...contentUrls(contentId), ...locations],
    });
  });
  const isEmpty = !mail.html && !mail.text && attachments.length === 0;
  return { bodies: [{ html: mail.html, text: isEmpty ? undividedBody(bytes, mail) : mail.text }], attachments };
}

/** Fills with the part of each attachment, in order, as the parser runs, and mends its name before that is decoded. */
function watchParts(parser: PartCollector): MimePart[] {
  const parts: MimePart[] = [];
  const collect = parser.collectAttachment.bind(parser);
  parser.collectAttachment = (part, ...rest) => {
    parts.push(part);
    const { params } = part.contentDisposition.parsed;
    params.filename = withJoinableWords(params.filename || part.contentType.parsed.params.name || "");
    collect(part, ...rest);
  };
  return parts;
}

/** postal-mime takes its decoders from the global, and Node's is wrong for Windows-1252 and extended Korean. */
async function withStandardDecoder<Result>(parse: () => Promise<Result>): Promise<Result> {
  parseCount++;
  globalThis.TextDecoder = StandardDecoder as typeof NodeDecoder;
  try {
    return await parse();
  } finally {
    if (--parseCount === 0) globalThis.TextDecoder = NodeDecoder;
  }
}

/** Gateways flatten a multipart message and leave its header as it was, so that a parser finds no part. */
function undividedBody(bytes: Uint8Array, { headers }: Email): string {
  const contentType = headers.find(({ key }) => key === "content-type")?.value ?? "";
  const boundary = /boundary="?([^";]+)/i.exec(contentType)?.[1];
  if (!boundary) return "";
  const body = /\n\r?\n([\s\S]*)/.exec(decodeText(bytes))?.[1] ?? "";
  return body.includes(`--${boundary}`) ? "" : body;
}
