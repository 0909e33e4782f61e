import type { Dirent } from "node:fs";
import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import picomatch from "picomatch";
import { errnoOf } from "../model/errno.ts";
import type { Problem } from "../model/problem.ts";
import { nameOf, onDisk } from "./file-names.ts";

const ENTRIES_PER_TURN = 2000;

/** Paths are relative, with forward slashes. */
export interface Listing {
  /** In order. */
  paths: string[];
  /** The folders whose files are missing from it. */
  unread: (Problem & { path: string })[];
}

interface Walk {
  isHiddenFolder?(path: string): boolean;
  admitsLink(path: string): Promise<boolean>;
}

/** The pattern only filters the walk, so no pattern can lead it out of `root`. It ignores letter case and dotfiles. */
export async function listFiles(root: string, pattern: string, { isHiddenFolder, admitsLink }: Walk): Promise<Listing> {
  // Extended globs and groups repeat, which would let a caller's pattern take exponential time.
  const matches = picomatch(pattern.replace(/[()|+]/g, "\\$&"), { nocase: true, noextglob: true });
  const listing: Listing = { paths: [], unread: [] };

  async function walk(folder: string): Promise<void> {
    const entries = await entriesOf(join(root, folder)).catch((error: unknown) => {
      const errno = errnoOf(error);
      const code = errno === "EACCES" || errno === "EPERM" ? "FORBIDDEN" : "NOT_FOUND";
      listing.unread.push({ path: folder || "./", code, message: `The folder cannot be read (${errno}).` });
      return [];
    });
    for (const [index, entry] of entries.entries()) {
      if (index % ENTRIES_PER_TURN === ENTRIES_PER_TURN - 1) await setImmediate();
      const name = typeof entry.name === "string" ? entry.name : nameOf(entry.name);
      const path = folder + name;
      if (name.startsWith(".")) continue;
      if (entry.isDirectory()) {
        if (!isHiddenFolder?.(path)) await walk(`${path}/`);
      } else if (matches(path) && (entry.isFile() || (entry.isSymbolicLink() && (await admitsLink(path))))) {
        listing.paths.push(path);
      }
    }
  }

  await walk("");
  // Folders are read in order, so this has little left to do.
  listing.paths.sort();
  return listing;
}

async function entriesOf(folder: string): Promise<(Omit<Dirent, "name"> & { name: string | Buffer })[]> {
  // The dot fails for a folder that can be listed but not entered.
  const path = onDisk(`${folder}/.`);
  const entries = await readdir(path, { withFileTypes: true });
  if (!entries.some(({ name }) => name.includes("\ufffd"))) return entries;
  return readdir(path, { withFileTypes: true, encoding: "buffer" as BufferEncoding });
}
