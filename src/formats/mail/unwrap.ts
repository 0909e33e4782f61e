import { asBuffer } from "../../model/bytes.ts";
import { enforceLimit, type Limits } from "../../model/limits.ts";
import { locked } from "../locked.ts";
import { type Attachment, attachmentOf, type MailContent } from "./mail.ts";
import { readMimeContent } from "./read-mime.ts";
import { readTnef } from "./read-tnef.ts";
import { isEnveloped, signedContent } from "./smime.ts";

const TNEF = /^application\/(?:vnd\.)?ms-tnef |^\S* win(?:mail)?\.dat$/i;
/** A file that was encrypted on its own has its own name, and fails alone. */
const SECURED_MESSAGE = /^application\/(?:x-)?pkcs7-mime $| smime\.p7m$/i;
const SMIME = /^application\/(?:x-)?pkcs7-mime |\.p7m$/i;
/** Outlook keeps a clear-signed message as one attachment. */
const CLEAR_SIGNED = /^multipart\/signed /i;
const MIME_START = /^(?:[!-9;-~]+:.*\r?\n(?:[ \t].*\r?\n)*)*?content-type:/i;
const MIME_START_BYTES = 4096;

/** Puts what winmail.dat and signatures hold in their place, as a mail program shows it. */
export async function unwrap(content: MailContent, limits: Limits, depth = 0): Promise<MailContent> {
  enforceLimit(limits, "maxArchiveDepth", depth, "The nesting of wrapped messages");
  const parts: MailContent[] = [{ bodies: content.bodies, attachments: [] }];
  for (const attachment of content.attachments) {
    const labels = `${attachment.mediaType ?? ""} ${attachment.name ?? ""}`;
    if (SECURED_MESSAGE.test(labels) && isEnveloped(attachment.read())) throw locked("The message");
    // A damaged wrapper stays a member, which has the problem.
    const inner = await openWrapper(attachment, labels).catch(() => undefined);
    parts.push(inner ? await unwrap(inner, limits, depth + 1) : { bodies: [], attachments: [attachment] });
  }
  return { bodies: parts.flatMap(({ bodies }) => bodies), attachments: parts.flatMap((part) => part.attachments) };
}

async function openWrapper({ name, read }: Attachment, labels: string): Promise<MailContent | undefined> {
  if (TNEF.test(labels)) return readTnef(read());
  if (CLEAR_SIGNED.test(labels)) return readMimeContent(read());
  const signed = SMIME.test(labels) ? signedContent(read()) : undefined;
  if (!signed) return undefined;
  if (MIME_START.test(asBuffer(signed).toString("latin1", 0, MIME_START_BYTES))) return readMimeContent(signed);
  return { bodies: [], attachments: [attachmentOf(signed, { name: name?.replace(/\.p7m$/i, "") })] };
}
