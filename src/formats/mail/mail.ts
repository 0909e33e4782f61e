/** One text of a message, in each of the forms that it was sent in. */
export interface MailBody {
  html?: string;
  text?: string;
  compressedRtf?: Uint8Array;
}

export interface Attachment {
  name?: string;
  mediaType?: string;
  charset?: string;
  /** The URLs by which the HTML body can show it: `cid:logo`, or its address in a saved web page. */
  urls: string[];
  size: number;
  read(): Uint8Array;
}

export interface MailContent {
  /** More than one where a wrapped message has its own. */
  bodies: MailBody[];
  attachments: Attachment[];
}

export type MailHeaders = [name: string, value: string | undefined][];

export function attachmentOf(data: Uint8Array, labels: Partial<Attachment>): Attachment {
  return { urls: [], ...labels, size: data.length, read: () => data };
}

export function contentUrls(contentId: string | undefined): string[] {
  return contentId ? [`cid:${contentId.replace(/^<|>$/g, "")}`] : [];
}

/** Inside Exchange an address is a directory path, which tells a reader nothing. */
export function mailbox(name = "", address = ""): string {
  if (!address.includes("@")) return name;
  return name && name !== address ? `${name} <${address}>` : address;
}
