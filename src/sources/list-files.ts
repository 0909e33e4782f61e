import { readdir } from "node:fs/promises";
import { join } from "node:path";
import picomatch from "picomatch";

export interface ListedFile {
  /** Relative, with forward slashes. */
  path: string;
  isLink: boolean;
}

/** The pattern only filters the walk, so no pattern can lead it out of `root`. It ignores letter case. */
export async function listFiles(
  root: string,
  pattern: string,
  isHidden: (absolutePath: string) => boolean,
): Promise<ListedFile[]> {
  // Extended globs and groups repeat, which would let a caller's pattern take exponential time.
  const matches = picomatch(pattern.replace(/[()|+]/g, "\\$&"), { nocase: true, noextglob: true });
  const files: ListedFile[] = [];
  const folders = [""];
  for (const folder of folders) {
    // A folder that the server may not read has nothing to serve.
    for (const entry of await readdir(join(root, folder), { withFileTypes: true }).catch(() => [])) {
      const path = folder + entry.name;
      if (isHidden(join(root, path))) continue;
      const isLink = entry.isSymbolicLink();
      if (entry.isDirectory()) folders.push(`${path}/`);
      else if ((entry.isFile() || isLink) && matches(path)) files.push({ path, isLink });
    }
  }
  return files;
}
