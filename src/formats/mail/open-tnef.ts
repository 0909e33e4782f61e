import type { OpenReader } from "../../model/reader.ts";
import { guardReader } from "../guard-reader.ts";
import { mailReader } from "./mail-reader.ts";
import { readTnef } from "./read-tnef.ts";

export const open: OpenReader = guardReader("winmail.dat file", async ({ bytes, settings: { limits } }) => {
  const { headers, ...content } = readTnef(bytes);
  return mailReader(headers, async () => content, limits);
});
