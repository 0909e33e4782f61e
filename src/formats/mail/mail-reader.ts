import type { Element } from "../../model/element.ts";
import { enforceLimit, type Limits } from "../../model/limits.ts";
import type { Metadata } from "../../model/metadata.ts";
import type { Member, Reader } from "../../model/reader.ts";
import { collectMetadata } from "../collect-metadata.ts";
import { extensionsOf } from "../media-types.ts";
import { PARAGRAPH, plainElement } from "../office/common/text-element.ts";
import { plainParagraphs } from "../text/plain-paragraphs.ts";

const PRINTED_HEADERS = ["From", "To", "Cc", "Bcc", "Date"];

export interface Attachment {
  name: string | undefined;
  mediaType: string | undefined;
  size: number;
  read(): Uint8Array;
}

export interface Mail {
  headers: [string, string | undefined][];
  html: string | undefined;
  text: string | undefined;
  /** The body of a message that has neither HTML nor plain text. */
  otherBody(): Element[];
  attachments: Attachment[];
}

export function mailReader(mail: Mail, limits: Limits): Reader {
  enforceLimit(limits, "maxArchiveMembers", mail.attachments.length, "The number of attachments");
  const metadata = collectMetadata(mail.headers, {
    title: ["Subject"],
    subject: ["Subject"],
    author: ["From"],
    keywords: ["Keywords"],
    creator: ["X-Mailer", "User-Agent"],
    language: ["Content-Language"],
    createdAt: ["Date"],
  });

  return {
    metadata: async () => metadata,
    elements: async () => letterhead(metadata, mail.attachments).concat(await readBody(mail, limits)),
    members: async () => mail.attachments.map(toMember),
    readMember: async (index) => mail.attachments[index].read(),
  };
}

/** What a mail program prints above the body, so that text and chunks say who wrote to whom, and when. */
function letterhead({ title, entries }: Metadata, attachments: Attachment[]): Element[] {
  const lines = PRINTED_HEADERS.flatMap((name) =>
    entries.filter(({ key }) => key.toLowerCase() === name.toLowerCase()).map(({ value }) => `${name}: ${value}`),
  );
  const names = attachments.flatMap(({ name }) => name || []);
  if (names.length > 0) lines.push(`Attachments: ${names.join(", ")}`);
  return plainElement({ kind: "HEADING", level: 1 }, title ? `Subject: ${title}` : "").concat(
    plainElement(PARAGRAPH, lines.join("\n")),
  );
}

/** The HTML alternative has the headings, lists, tables and links. */
async function readBody({ html, text = "", otherBody }: Mail, limits: Limits): Promise<Element[]> {
  const elements = html ? (await import("../../html/to-elements.ts")).htmlToElements(html, limits) : [];
  if (elements.length > 0) return elements;
  return text.trim() ? plainParagraphs(text, limits) : otherBody();
}

function toMember({ name, mediaType, size }: Attachment, index: number): Member {
  if (name) return { path: name, size };
  const [extension] = extensionsOf(mediaType ?? "");
  return { path: `attachment-${index + 1}${extension ? `.${extension}` : ""}`, size };
}
