import { decodeWords } from "postal-mime";

const ENCODED_WORD = /=\?([^?\s]+)\?([BQ])\?([^?]*)\?=/gi;

/**
 * A header in which characters that are split between encoded words decode whole. postal-mime joins only words of one
 * encoding and one spelling of the charset, and none that is padded. So a header that garbles is rewritten in Q words.
 */
export function withJoinableWords(header: string): string {
  if (!header.includes("=?") || !decodeWords(header).includes("\uFFFD")) return header;
  return header.replace(ENCODED_WORD, (_, charset: string, encoding: string, text: string) => {
    const quoted = /b/i.test(encoding) ? Buffer.from(text, "base64").toString("hex").replace(/../g, "=$&") : text;
    return `=?${charset.toLowerCase()}?Q?${quoted}?=`;
  });
}
