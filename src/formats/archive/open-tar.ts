import { asBuffer } from "../../model/bytes.ts";
import { enforceLimit } from "../../model/limits.ts";
import type { OpenReader } from "../../model/reader.ts";
import { guardReader } from "../guard-reader.ts";
import { gunzip } from "./gunzip.ts";
import { isClutter } from "./is-clutter.ts";
import { listTar, type TarMember } from "./list-tar.ts";

export const open: OpenReader = guardReader("tar file", async ({ bytes, type, settings: { limits } }) => {
  if (bytes.length === 0) throw new Error("it is empty");
  const members: TarMember[] = [];
  let totalBytes = 0;
  for (const member of listTar(type === "tgz" ? gunzip(bytes, limits) : asBuffer(bytes))) {
    if (isClutter(member.path)) continue;
    totalBytes += member.size;
    enforceLimit(limits, "maxArchiveMembers", members.push(member), "The number of members");
    enforceLimit(limits, "maxArchiveBytes", totalBytes, "The size of the members");
  }
  return {
    members: async () => members.map(({ path, size }) => ({ path, size })),
    async readMember(index) {
      const { path, size, read } = members[index];
      // Only a sparse member can be larger than the file, which is in memory already.
      if (size > bytes.length) enforceLimit(limits, "maxStreamBytes", size, `The inflated size of ${path}`);
      return read();
    },
  };
});
