import type { OpenReader } from "../../../model/reader.ts";
import { guardReader } from "../../guard-reader.ts";
import { Assets } from "../common/figures.ts";
import { readRtf } from "./read-rtf.ts";

export const open: OpenReader = guardReader("RTF document", async ({ bytes, settings }) => {
  const assets = new Assets();
  const { tree, metadata } = readRtf(bytes, settings.limits, assets);
  return { tree: async () => tree, readAsset: (id) => assets.read(id), metadata: async () => metadata };
});
