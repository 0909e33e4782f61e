import { createRequire } from "node:module";
import { decompressRTF } from "@kenjiuno/decompressrtf";
import type * as msgreader from "@kenjiuno/msgreader";
import type { FieldsData } from "@kenjiuno/msgreader";
import type { Element } from "../../model/element.ts";
import type { Limits } from "../../model/limits.ts";
import { toTimestamp } from "../../model/metadata.ts";
import type { OpenReader } from "../../model/reader.ts";
import { asBuffer } from "../bytes.ts";
import { guardReader } from "../guard-reader.ts";
import { locked } from "../locked.ts";
import { codePageEncoding, decodeCodePage } from "../office/common/code-page.ts";
import { CompoundFile } from "../office/compound-file.ts";
import { readRtf } from "../office/rtf/read-rtf.ts";
import { decodeText } from "../text/decode-text.ts";
import { type Attachment, mailReader } from "./mail-reader.ts";

// Node and bundlers disagree on what the default import of this CommonJS module is.
const { default: MsgReader }: typeof msgreader.default = createRequire(import.meta.url)("@kenjiuno/msgreader");
type Parser = InstanceType<typeof MsgReader>;

const SMIME_CLASS = "IPM.Note.SMIME";
const ENVELOPED_DATA_OID = "2a864886f70d010703";
const CONTENT_TYPE_BYTES = 32;

export const open: OpenReader = guardReader("Outlook message", async ({ bytes, settings: { limits } }) => {
  if (!new CompoundFile(bytes).has("__properties_version1.0")) throw new Error("it has no properties");
  const parser = parse(bytes);
  const fields = parser.getFileData();
  const attachments = (fields.attachments ?? []).flatMap((attachment) => toAttachment(parser, attachment));
  const html = fields.bodyHtml ?? (fields.html && decodeHtml(fields.html, fields.internetCodepage));
  if (fields.messageClass === SMIME_CLASS && attachments.some(isEnveloped)) throw locked("The message");
  const otherBody = (): Element[] => rtfBody(fields.compressedRtf, limits);
  return mailReader({ headers: listHeaders(fields), html, text: fields.body, otherBody, attachments }, limits);
});

/** The code page of 8-bit strings is itself a property, so it takes a first pass to learn it. */
function parse(bytes: Uint8Array): Parser {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const { messageCodepage, internetCodepage } = new MsgReader(view).getFileData();
  const parser = new MsgReader(view);
  parser.parserConfig = { ansiEncoding: codePageEncoding(messageCodepage ?? internetCodepage) };
  return parser;
}

function decodeHtml(html: Uint8Array, codePage: number | undefined): string {
  return codePage ? decodeCodePage(html, codePage) : decodeText(html);
}

function rtfBody(compressed: Uint8Array | undefined, limits: Limits): Element[] {
  return compressed ? readRtf(Buffer.from(decompressRTF([...compressed])), limits).elements : [];
}

/** A signed message has the same class as an encrypted one, and another content type. */
function isEnveloped({ read }: Attachment): boolean {
  return asBuffer(read()).subarray(0, CONTENT_TYPE_BYTES).includes(ENVELOPED_DATA_OID, 0, "hex");
}

function listHeaders(fields: FieldsData): [string, string | undefined][] {
  const recipients = (type: FieldsData["recipType"]): string =>
    (fields.recipients ?? [])
      .filter(({ recipType = "to" }) => recipType === type)
      .map(({ name, smtpAddress, email }) => mailbox(name, smtpAddress ?? email))
      .join(", ");
  return [
    ["From", mailbox(fields.senderName, fields.senderSmtpAddress ?? fields.senderEmail)],
    ["To", recipients("to")],
    ["Cc", recipients("cc")],
    ["Bcc", recipients("bcc")],
    ["Subject", fields.subject],
    ["Date", toTimestamp(new Date(fields.clientSubmitTime ?? fields.messageDeliveryTime ?? fields.creationTime ?? ""))],
    ["Message-ID", fields.messageId],
  ];
}

/** Inside Exchange an address is a directory path, which tells a reader nothing. */
function mailbox(name = "", address = ""): string {
  if (!address.includes("@")) return name;
  return name && name !== address ? `${name} <${address}>` : address;
}

/** An attachment with neither data nor a message inside is a link or an OLE object. */
function toAttachment(parser: Parser, fields: FieldsData): Attachment[] {
  if (fields.dataId === undefined && !fields.innerMsgContent) return [];
  const read = (): Uint8Array => parser.getAttachment(fields).content;
  const name = fields.innerMsgContent ? `${fields.name ?? "message"}.msg` : (fields.fileName ?? fields.fileNameShort);
  return [{ name, mediaType: fields.attachMimeTag, size: fields.contentLength ?? read().length, read }];
}
