import type { Reader, ReaderInput } from "../../model/reader.ts";
import { readText } from "./read-text.ts";

export async function open(input: ReaderInput): Promise<Reader> {
  const text = readText(input);
  const code = text.trimEnd();
  return {
    text: async () => text,
    tree: async () => (code ? [{ kind: "code", text: code, language: input.type, boxes: [] }] : []),
  };
}
