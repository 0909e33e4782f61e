import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";

/** Changes when a file directly in the folder does. */
export function folderStamp(folder: string): unknown {
  try {
    return readdirSync(folder)
      .sort()
      .flatMap((name) => {
        const stats = statSync(join(folder, name), { throwIfNoEntry: false });
        return stats?.isFile() ? [name, stats.size, stats.mtimeMs] : [];
      });
  } catch {
    // Whoever needs its files will say what is wrong.
    return null;
  }
}
