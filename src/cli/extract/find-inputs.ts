import { stat } from "node:fs/promises";
import { basename, join } from "node:path";
import type { Problem } from "../../model/problem.ts";
import { onDisk } from "../../sources/file-names.ts";

export const STDIN = "-";

export interface Input {
  /** As it is opened and reported. */
  path: string;
  /** What its output is named after, below `--out`. */
  name: string;
  /** Set for a folder whose files cannot be listed. */
  problem?: Problem;
}

/** A folder gives the files below it in path order, without dotfiles. */
export async function findInputs(paths: string[]): Promise<Input[]> {
  const groups = paths.map(async (path): Promise<Input[]> => {
    if (path === STDIN) return [{ path, name: "stdin" }];
    // A path that cannot be read fails in its turn, like any bad file.
    if (!(await isFolder(path))) return [{ path, name: basename(path) }];
    const { listFiles } = await import("../../sources/list-files.ts");
    const admitsLink = async (name: string): Promise<boolean> => !(await isFolder(join(path, name)));
    const { paths: names, unread } = await listFiles(path, "**/*", { admitsLink });
    return [
      ...unread.map(({ path: name, ...problem }) => ({ path: join(path, name), name, problem })),
      ...names.map((name) => ({ path: join(path, name), name })),
    ];
  });
  return (await Promise.all(groups)).flat();
}

function isFolder(path: string): Promise<boolean> {
  return stat(onDisk(path)).then(
    (stats) => stats.isDirectory(),
    () => false,
  );
}
