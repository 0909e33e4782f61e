import type { Reader, ReaderInput } from "../../model/reader.ts";
import { plainParagraphs } from "./plain-paragraphs.ts";
import { readText } from "./read-text.ts";

export async function open(input: ReaderInput): Promise<Reader> {
  const text = readText(input);
  return { text: async () => text, tree: async () => plainParagraphs(text, input.settings.limits) };
}
