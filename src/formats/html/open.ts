import { isAscii, isUtf8 } from "node:buffer";
import { legacyHookDecode } from "@exodus/bytes/encoding.js";
import sniffEncoding from "html-encoding-sniffer";
import { enforceLimit } from "../../model/limits.ts";
import type { Reader, ReaderInput } from "../reader.ts";
import { gatherClues } from "./metadata/clues.ts";
import { readMetadata } from "./metadata/read-metadata.ts";
import { readArticle } from "./read-article.ts";
import { pageElements } from "./read-elements.ts";
import { parseHtml } from "./tree/parse-html.ts";

export async function open({ bytes, charset, settings: { limits } }: ReaderInput): Promise<Reader> {
  enforceLimit(limits, "maxHtmlBytes", bytes.length, "The size of the HTML");
  // A page saved again as UTF-8 often still declares its old charset, and legacy text is never valid UTF-8.
  const encoding = sniffEncoding(bytes, {
    transportLayerEncodingLabel: charset ?? (isUtf8(bytes) && !isAscii(bytes) ? "utf-8" : undefined),
  });
  const page = parseHtml(legacyHookDecode(bytes, encoding), limits);
  return {
    elements: async () => pageElements(page, limits),
    metadata: async () => readMetadata(gatherClues(page)),
    article: async (fields, options) => readArticle(gatherClues(page), fields, options, limits),
  };
}
