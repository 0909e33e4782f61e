import { asBuffer, hasSignature } from "../../model/bytes.ts";

const HEAD_BYTES = 8192;
/** Text may hold a stray control character, but not many. */
const MAX_CONTROL_SHARE = 0.02;
const MIN_MAIL_HEADERS = 2;

// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what tells binary data from text
const CONTROLS = /[\0-\x06\x0e-\x19\x1c-\x1f]/g;
const PROLOG = /^(?:\s|<\?[^>]*>|<!--[\s\S]*?-->)*/;
const HTML_DOCUMENT = /^<(?:!doctype\s+html|html|head|body)[\s>]/i;
const HTML_FRAGMENT =
  /^<(?:meta|title|link|style|script|table|div|p|h[1-6]|article|main|section|ul|ol|span|a|br)[\s>/]/i;
const HEADER_BLOCK = /^(?:>?From .*\r?\n)*(?:[!-9;-~]+:.*\r?\n(?:[ \t].*\r?\n)*)+/;
const MAIL_HEADER = /^(?:from|to|cc|subject|date|received|return-path|message-id|mime-version|content-type):/gim;
const TRANSPORT_HEADER = /^(?:received|return-path|message-id|mime-version|delivered-to):/im;

interface TextKind {
  type: string;
  /** False where notes or source code could start the same way. */
  isCertain: boolean;
}

/** The start of a file as text, exact only for ASCII. Undefined for binary data. */
export function textHead(bytes: Uint8Array): string | undefined {
  const head = asBuffer(bytes).subarray(0, HEAD_BYTES);
  if (hasSignature(head, "\xff\xfe")) return new TextDecoder("utf-16le").decode(head);
  if (hasSignature(head, "\xfe\xff")) return new TextDecoder("utf-16be").decode(head);
  const text = head.toString("latin1", hasSignature(head, "\xef\xbb\xbf") ? 3 : 0);
  return text.includes("\0") || isBinary(text) ? undefined : text;
}

export function isBinary(text: string): boolean {
  const head = text.slice(0, HEAD_BYTES);
  return (head.match(CONTROLS)?.length ?? 0) > Math.max(1, head.length * MAX_CONTROL_SHARE);
}

export function sniffText(head: string): TextKind {
  const markup = head.replace(PROLOG, "");
  if (markup.startsWith("{\\rtf")) return { type: "rtf", isCertain: true };
  if (head.startsWith("%!PS")) return { type: /^.*EPSF/.test(head) ? "eps" : "ps", isCertain: true };
  if (HTML_DOCUMENT.test(markup)) return { type: "html", isCertain: true };
  if (/^<(?:\w+:)?Workbook\s[^>]*office:spreadsheet/.test(markup)) return { type: "xls", isCertain: true };
  if (/^\s*<\?xml\s/.test(head)) return { type: "xml", isCertain: false };
  if (HTML_FRAGMENT.test(markup)) return { type: "html", isCertain: false };

  const headers = HEADER_BLOCK.exec(head)?.[0] ?? "";
  const isMail = (headers.match(MAIL_HEADER)?.length ?? 0) >= MIN_MAIL_HEADERS;
  if (!isMail) return { type: "txt", isCertain: false };
  return { type: head.startsWith("From ") ? "mbox" : "eml", isCertain: TRANSPORT_HEADER.test(headers) };
}
