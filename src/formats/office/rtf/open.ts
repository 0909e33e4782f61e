import { guardReader } from "../../guard-reader.ts";
import type { OpenReader } from "../../reader.ts";
import { readRtf } from "./read-rtf.ts";

export const open: OpenReader = guardReader("RTF document", async ({ bytes, settings }) => {
  const { elements, metadata } = readRtf(bytes, settings.limits);
  return { elements: async () => elements, metadata: async () => metadata };
});
