import { realpathSync, statSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import type { Limits } from "../model/limits.ts";
import { QuireError } from "../model/problem.ts";
import { diskFile } from "./disk-file.ts";
import type { SourceFile } from "./source-file.ts";

const MAX_PATH_LENGTH = 4096;
const MAX_GLOB_LENGTH = 256;
/** Matching backtracks, so its time grows with the power of this. */
const MAX_GLOB_WILDCARDS = 6;

/** The folder that `path` sources name files in. Nothing outside it, hidden in it, or in `privateFolder` is served. */
export class ServedFolder {
  readonly #root: string;
  /** Set when it lies inside the root. */
  readonly #privateFolder: string | undefined;
  readonly #limits: Limits;

  constructor(folder: string, privateFolder: string, limits: Limits) {
    if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
      throw new QuireError("BAD_INPUT", `There is no folder ${JSON.stringify(folder)} to serve.`);
    }
    this.#root = realpathSync.native(folder);
    const realPrivate = followLinks(resolve(privateFolder));
    this.#privateFolder = contains(this.#root, realPrivate) ? realPrivate : undefined;
    this.#limits = limits;
  }

  async open(path: string): Promise<SourceFile> {
    const realPath = this.#confine(path);
    return diskFile(realPath, relative(this.#root, join(this.#root, path)).replaceAll(sep, "/"), this.#limits);
  }

  /** The paths that `open` accepts, in order. Links to folders are not followed. */
  async list(pattern: string): Promise<string[]> {
    checkGlob(pattern);
    const { listFiles } = await import("./list-files.ts");
    const entries = await listFiles(this.#root, pattern, (path) => this.#isHidden(path));
    const isServed = await Promise.all(
      entries.map(({ path, isLink }) => !isLink || this.open(path).then(Boolean, () => false)),
    );
    return entries.flatMap(({ path }, index) => (isServed[index] ? path : [])).sort();
  }

  #confine(path: string): string {
    if (path.includes("\0") || path.length > MAX_PATH_LENGTH) {
      throw new QuireError("BAD_INPUT", `A path has at most ${MAX_PATH_LENGTH} characters, and no null character.`);
    }
    const written = join(this.#root, path);
    if (isAbsolute(path) || !contains(this.#root, written)) throw outsideFolder();
    const realPath = followLinks(written);
    if (!contains(this.#root, realPath)) throw outsideFolder();
    if (this.#isHidden(written) || this.#isHidden(realPath)) {
      throw new QuireError("FORBIDDEN", "Dotfiles and Quire's own data are not served.");
    }
    return realPath;
  }

  #isHidden(path: string): boolean {
    const isPrivate = this.#privateFolder !== undefined && contains(this.#privateFolder, path);
    return isPrivate || `${sep}${relative(this.#root, path)}`.includes(`${sep}.`);
  }
}

/** Resolves as much of the path as exists, so that a link out of the folder tells nothing of what lies behind it. */
function followLinks(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return join(followLinks(dirname(path)), basename(path));
  }
}

function contains(folder: string, path: string): boolean {
  const inside = relative(folder, path);
  return inside !== ".." && !inside.startsWith(`..${sep}`) && !isAbsolute(inside);
}

function checkGlob(pattern: string): void {
  if (isAbsolute(pattern) || pattern.split("/").includes("..")) throw outsideFolder();
  const wildcards = pattern.match(/\*+/g)?.length ?? 0;
  if (!pattern || pattern.length > MAX_GLOB_LENGTH || wildcards > MAX_GLOB_WILDCARDS) {
    const message = `A glob has 1 to ${MAX_GLOB_LENGTH} characters and at most ${MAX_GLOB_WILDCARDS} wildcards.`;
    throw new QuireError("BAD_INPUT", message);
  }
}

function outsideFolder(): QuireError {
  return new QuireError("FORBIDDEN", "A path must be relative to the served folder, and stay inside it.");
}
