import { createRequire } from "node:module";
import type * as msgreader from "@kenjiuno/msgreader";
import type { FieldsData } from "@kenjiuno/msgreader";
import { toTimestamp } from "../../model/metadata.ts";
import type { OpenReader } from "../../model/reader.ts";
import { guardReader } from "../guard-reader.ts";
import { codePageEncoding, decodeCodePage } from "../office/common/code-page.ts";
import { CompoundFile } from "../office/compound-file.ts";
import { decodeText } from "../text/decode-text.ts";
import { type Attachment, contentUrls, type MailHeaders, mailbox } from "./mail.ts";
import { mailReader } from "./mail-reader.ts";

// Node and bundlers disagree on what the default import of this CommonJS module is.
const { default: MsgReader }: typeof msgreader.default = createRequire(import.meta.url)("@kenjiuno/msgreader");
type Parser = InstanceType<typeof MsgReader>;

const SMIME_CLASS = "IPM.Note.SMIME";

export const open: OpenReader = guardReader("Outlook message", async ({ bytes, settings: { limits } }) => {
  if (!new CompoundFile(bytes).has("__properties_version1.0")) throw new Error("it has no properties");
  const parser = parse(bytes);
  const fields = parser.getFileData();
  const attachments = (fields.attachments ?? []).flatMap((attachment) => toAttachment(parser, attachment));
  const html = fields.bodyHtml ?? (fields.html && decodeHtml(fields.html, fields.internetCodepage));
  const isSecured = fields.messageClass === SMIME_CLASS;
  const bodies = [{ html, text: fields.body, compressedRtf: fields.compressedRtf }];
  if (isSecured && attachments.length === 1) attachments[0].name = "smime.p7m";
  const reader = mailReader(listHeaders(fields), async () => ({ bodies, attachments }), limits);
  // Only its content tells whether this is signed or encrypted.
  if (isSecured) await reader.members?.();
  return reader;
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

function listHeaders(fields: FieldsData): MailHeaders {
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

/** An attachment with neither data nor a message inside is a link or an OLE object. */
function toAttachment(parser: Parser, fields: FieldsData): Attachment[] {
  if (fields.dataId === undefined && !fields.innerMsgContent) return [];
  const read = (): Uint8Array => parser.getAttachment(fields).content;
  const name = fields.innerMsgContent ? `${fields.name ?? "message"}.msg` : (fields.fileName ?? fields.fileNameShort);
  return [
    {
      name,
      mediaType: fields.attachMimeTag,
      urls: contentUrls(fields.pidContentId),
      size: fields.contentLength ?? read().length,
      read,
    },
  ];
}
