import type { OpenReader } from "../../../model/reader.ts";
import { guardReader } from "../../guard-reader.ts";
import { readRtf } from "./read-rtf.ts";

export const open: OpenReader = guardReader("RTF document", async ({ bytes, settings }) => {
  const { elements, metadata } = readRtf(bytes, settings.limits);
  return { elements: async () => elements, metadata: async () => metadata };
});
