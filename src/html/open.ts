import { enforceLimit } from "../model/limits.ts";
import type { Reader, ReaderInput } from "../model/reader.ts";
import { decodeHtml } from "./decode-html.ts";
import { gatherClues } from "./metadata/clues.ts";
import { readMetadata } from "./metadata/read-metadata.ts";
import { readArticle } from "./read-article.ts";
import { pageElements } from "./read-elements.ts";
import { parseHtml } from "./tree/parse-html.ts";

export async function open({ bytes, charset, settings: { limits } }: ReaderInput): Promise<Reader> {
  enforceLimit(limits, "maxHtmlBytes", bytes.length, "The size of the HTML");
  const page = parseHtml(decodeHtml(bytes, charset), limits);
  return {
    elements: async () => pageElements(page, limits),
    metadata: async () => readMetadata(gatherClues(page)),
    article: async (fields, options) => readArticle(gatherClues(page), fields, options, limits),
  };
}
