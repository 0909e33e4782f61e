import { stat } from "node:fs/promises";
import { basename, join } from "node:path";

export const STDIN = "-";

export interface Input {
  /** As it is opened and reported. */
  path: string;
  /** What its output is named after, below `--out`. */
  name: string;
}

/** A folder gives the files below it in path order, without dotfiles. */
export async function findInputs(paths: string[]): Promise<Input[]> {
  const groups = paths.map(async (path): Promise<Input[]> => {
    if (path === STDIN) return [{ path, name: "stdin" }];
    // A path that cannot be read fails in its turn, like any bad file.
    if (!(await isFolder(path))) return [{ path, name: basename(path) }];
    const { listFiles } = await import("../../sources/list-files.ts");
    const files = await listFiles(path, "**/*", (file) => basename(file).startsWith("."));
    const isLinkedFolder = await Promise.all(files.map((file) => file.isLink && isFolder(join(path, file.path))));
    const names = files.flatMap((file, index) => (isLinkedFolder[index] ? [] : file.path)).sort();
    return names.map((name) => ({ path: join(path, name), name }));
  });
  return (await Promise.all(groups)).flat();
}

function isFolder(path: string): Promise<boolean> {
  return stat(path).then(
    (stats) => stats.isDirectory(),
    () => false,
  );
}
