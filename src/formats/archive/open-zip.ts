import type { OpenReader } from "../../model/reader.ts";
import { guardReader } from "../guard-reader.ts";
import { locked } from "../locked.ts";
import { isClutter } from "./is-clutter.ts";
import { listZip } from "./zip-file.ts";

export const open: OpenReader = guardReader("zip file", async ({ bytes, settings }) => {
  const members = (await listZip(bytes, settings.limits)).filter(({ path }) => !isClutter(path));
  const isEncrypted = members.some((member) => member.isEncrypted);
  if (isEncrypted && members.every((member) => member.isEncrypted || member.size === 0)) throw locked("The zip file");
  return {
    isEncrypted,
    members: async () => members.map(({ path, size }) => ({ path, size })),
    readMember: async (index) => members[index].read(),
  };
});
