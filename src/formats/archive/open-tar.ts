import { type TarHeader, unpackTar } from "modern-tar";
import { enforceLimit } from "../../model/limits.ts";
import type { OpenReader } from "../../model/reader.ts";
import { guardReader } from "../guard-reader.ts";
import { gunzip } from "./gunzip.ts";
import { isClutter } from "./is-clutter.ts";

export const open: OpenReader = guardReader("tar file", async ({ bytes, type, settings: { limits } }) => {
  let count = 0;
  let totalBytes = 0;
  function admit(header: TarHeader): boolean {
    if (header.type !== "file" || isClutter(header.name)) return false;
    totalBytes += header.size;
    enforceLimit(limits, "maxArchiveMembers", ++count, "The number of members");
    enforceLimit(limits, "maxArchiveBytes", totalBytes, "The size of the members");
    return true;
  }
  const files = await unpackTar(type === "tgz" ? gunzip(bytes, limits) : bytes, { strict: true, filter: admit });
  return {
    members: async () => files.map(({ header }) => ({ path: header.name.replace(/^\.\//, ""), size: header.size })),
    readMember: async (index) => files[index].data ?? new Uint8Array(),
  };
});
