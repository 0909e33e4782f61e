import { extname } from "node:path/posix";
import { paragraphOf } from "../../model/blocks.ts";
import { withoutControls } from "../../model/inlines.ts";
import { enforceLimit, type Limits } from "../../model/limits.ts";
import type { Metadata } from "../../model/metadata.ts";
import { once } from "../../model/once.ts";
import type { Member, Reader } from "../../model/reader.ts";
import type { Block } from "../../model/tree.ts";
import { collectMetadata } from "../collect-metadata.ts";
import { extensionsOf } from "../media-types.ts";
import type { Attachment, MailContent, MailHeaders } from "./mail.ts";
import { readBodies } from "./read-bodies.ts";
import { unwrap } from "./unwrap.ts";

const PRINTED_HEADERS = ["From", "To", "Cc", "Bcc", "Date"];

/** `readContent` runs only for a field that needs more than the headers. */
export function mailReader(headers: MailHeaders, readContent: () => Promise<MailContent>, limits: Limits): Reader {
  const metadata = collectMetadata(headers, {
    title: ["Subject"],
    subject: ["Subject"],
    author: ["From"],
    keywords: ["Keywords"],
    creator: ["X-Mailer", "User-Agent"],
    language: ["Content-Language"],
    createdAt: ["Date"],
  });
  const content = once(async () => {
    const unwrapped = await unwrap(await readContent(), limits);
    enforceLimit(limits, "maxArchiveMembers", unwrapped.attachments.length, "The number of attachments");
    return unwrapped;
  });

  return {
    metadata: async () => metadata,
    async tree() {
      const mail = await content();
      return letterhead(metadata, mail.attachments).concat(await readBodies(mail, limits));
    },
    readAsset: async (id) => (await content()).attachments[Number(id)].read(),
    members: async () => (await content()).attachments.map(toMember),
    readMember: async (index) => (await content()).attachments[index].read(),
  };
}

/** What a mail program prints above the body, so that text and chunks say who wrote to whom, and when. */
function letterhead({ title, entries }: Metadata, attachments: Attachment[]): Block[] {
  const lines = PRINTED_HEADERS.flatMap((name) =>
    entries.filter(({ key }) => key.toLowerCase() === name.toLowerCase()).map(({ value }) => `${name}: ${value}`),
  );
  const names = attachments.flatMap(({ name }) => name || []);
  if (names.length > 0) lines.push(`Attachments: ${names.join(", ")}`);
  const subject = paragraphOf(title ? `Subject: ${title}` : "");
  return [...subject.map((line): Block => ({ ...line, kind: "heading", level: 1 })), ...paragraphOf(lines.join("\n"))];
}

function toMember({ name = "", mediaType = "", charset, size }: Attachment, index: number): Member {
  const [extension] = extensionsOf(mediaType);
  const path = withoutControls(name) || `attachment-${index + 1}${extension ? `.${extension}` : ""}`;
  return { path, size, charset, type: extname(path) ? undefined : extension };
}
