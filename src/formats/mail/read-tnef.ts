import { asBuffer } from "../../model/bytes.ts";
import { toTimestamp } from "../../model/metadata.ts";
import { decodeCodePage } from "../office/common/code-page.ts";
import { isTnef } from "../sniff/sniff-binary.ts";
import { type Attachment, attachmentOf, contentUrls, type MailContent, type MailHeaders, mailbox } from "./mail.ts";
import { OBJECT_TYPE, type Property, readProperties, UNICODE_TYPE } from "./tnef-properties.ts";

const HEADER_BYTES = 6;
const ATTRIBUTE_HEADER_BYTES = 9;
const CHECKSUM_BYTES = 2;
const INTERFACE_ID_BYTES = 16;
const UTF16 = 1200;
/** From 1601, when Windows' clock starts, to 1970. */
const EPOCH_MS = 11_644_473_600_000;

const ATTRIBUTE = { newAttachment: 0x9002, messageProperties: 0x9003, properties: 0x9005, codePage: 0x9007 };
const PROPERTY = {
  subject: 0x37,
  sentAt: 0x39,
  senderName: 0xc1a,
  senderAddress: 0xc1f,
  text: 0x1000,
  rtf: 0x1009,
  html: 0x1013,
  displayName: 0x3001,
  data: 0x3701,
  shortName: 0x3704,
  name: 0x3707,
  mediaType: 0x370e,
  contentId: 0x3712,
  htmlCodePage: 0x3fde,
};
/** The attributes that stand for a property. */
const ALIASES = new Map([
  [0x8004, PROPERTY.subject],
  [0x800c, PROPERTY.text],
  [0x800f, PROPERTY.data],
  [0x8010, PROPERTY.shortName],
]);

type Properties = Map<number, Property>;

/** Outlook's winmail.dat, which wraps a message's formatted body and its attachments. */
export function readTnef(bytes: Uint8Array): MailContent & { headers: MailHeaders } {
  if (!isTnef(bytes)) throw new Error("it does not start as TNEF does");
  const { message, files, codePage } = readAttributes(asBuffer(bytes));
  function textOf(properties: Properties, id: number, page: number | undefined = codePage): string | undefined {
    const property = properties.get(id);
    return property && decodeCodePage(property.data, property.type === UNICODE_TYPE ? UTF16 : page).replace(/\0$/, "");
  }
  function toAttachment(file: Properties): Attachment[] {
    const content = file.get(PROPERTY.data);
    if (!content) return [];
    const data = content.data.subarray(content.type === OBJECT_TYPE ? INTERFACE_ID_BYTES : 0);
    const name = textOf(file, PROPERTY.name) || textOf(file, PROPERTY.shortName) || textOf(file, PROPERTY.displayName);
    if (isTnef(data)) return [attachmentOf(data, { name: `${name || "message"}.tnef` })];
    const urls = contentUrls(textOf(file, PROPERTY.contentId));
    return [attachmentOf(data, { name, mediaType: textOf(file, PROPERTY.mediaType), urls })];
  }
  const sentAt = message.get(PROPERTY.sentAt)?.data.readBigUInt64LE();
  const html = textOf(message, PROPERTY.html, message.get(PROPERTY.htmlCodePage)?.data.readUInt32LE());
  return {
    headers: [
      ["From", mailbox(textOf(message, PROPERTY.senderName), textOf(message, PROPERTY.senderAddress))],
      ["Subject", textOf(message, PROPERTY.subject)],
      ["Date", sentAt ? toTimestamp(new Date(Number(sentAt / 10_000n) - EPOCH_MS)) : undefined],
    ],
    bodies: [{ html, text: textOf(message, PROPERTY.text), compressedRtf: message.get(PROPERTY.rtf)?.data }],
    attachments: files.flatMap(toAttachment),
  };
}

function readAttributes(file: Buffer): { message: Properties; files: Properties[]; codePage?: number } {
  const message: Properties = new Map();
  const files: Properties[] = [];
  let codePage: number | undefined;
  // Gateways append a line end.
  for (let at = HEADER_BYTES; at + ATTRIBUTE_HEADER_BYTES <= file.length; ) {
    const id = file.readUInt16LE(at + 1);
    const start = at + ATTRIBUTE_HEADER_BYTES;
    const end = start + file.readUInt32LE(at + 5);
    if (end > file.length) throw new Error("it is cut short");
    const data = file.subarray(start, end);
    const owner = (file[at] === 2 && files.at(-1)) || message;
    const alias = ALIASES.get(id);
    if (id === ATTRIBUTE.newAttachment) files.push(new Map());
    else if (id === ATTRIBUTE.codePage) codePage = data.readUInt32LE();
    else if (id === ATTRIBUTE.messageProperties || id === ATTRIBUTE.properties) {
      for (const [key, property] of readProperties(data)) owner.set(key, property);
    } else if (alias && !owner.has(alias)) owner.set(alias, { type: 0, data });
    at = end + CHECKSUM_BYTES;
  }
  return { message, files, codePage };
}
