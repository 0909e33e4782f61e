import { realpathSync, statSync } from "node:fs";
import { realpath } from "node:fs/promises";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import type { Limits } from "../model/limits.ts";
import { QuireError } from "../model/problem.ts";
import { diskFile } from "./disk-file.ts";
import type { SourceFile } from "./source-file.ts";

const MAX_GLOB_LENGTH = 256;
/** Matching backtracks, so its time grows with the power of this. */
const MAX_GLOB_WILDCARDS = 6;

/** The folder that `path` sources name files in. Nothing outside it, hidden in it, or in `privateFolder` is served. */
export class ServedFolder {
  readonly #root: string;
  readonly #privateFolder: string;
  readonly #limits: Limits;

  constructor(folder: string, privateFolder: string, limits: Limits) {
    if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
      throw new QuireError("BAD_INPUT", `There is no folder ${JSON.stringify(folder)} to serve.`);
    }
    this.#root = realpathSync(folder);
    this.#privateFolder = resolve(privateFolder);
    this.#limits = limits;
  }

  async open(path: string): Promise<SourceFile> {
    const realPath = await this.#confine(path);
    return diskFile(realPath, relative(this.#root, join(this.#root, path)).replaceAll(sep, "/"), this.#limits);
  }

  /** The paths that `open` accepts, in order. Links to folders are not followed. */
  async list(pattern: string): Promise<string[]> {
    checkGlob(pattern);
    const { listFiles } = await import("./list-files.ts");
    const isHidden = await this.#hiddenRule();
    const entries = await listFiles(this.#root, pattern, isHidden);
    const isServed = await Promise.all(
      entries.map(({ path, isLink }) => !isLink || this.open(path).then(Boolean, () => false)),
    );
    return entries.flatMap(({ path }, index) => (isServed[index] ? path : [])).sort();
  }

  async #confine(path: string): Promise<string> {
    if (path.includes("\0")) throw new QuireError("BAD_INPUT", "A path cannot hold a null character.");
    const written = join(this.#root, path);
    if (isAbsolute(path) || !contains(this.#root, written)) throw outsideFolder();
    const [realPath, isHidden] = await Promise.all([followLinks(written), this.#hiddenRule()]);
    if (!contains(this.#root, realPath)) throw outsideFolder();
    if (isHidden(written) || isHidden(realPath)) {
      throw new QuireError("FORBIDDEN", "Dotfiles and Quire's own data are not served.");
    }
    return realPath;
  }

  async #hiddenRule(): Promise<(path: string) => boolean> {
    const privateFolder = await followLinks(this.#privateFolder);
    const isPrivate = (path: string): boolean => contains(this.#root, privateFolder) && contains(privateFolder, path);
    return (path) => `${sep}${relative(this.#root, path)}`.includes(`${sep}.`) || isPrivate(path);
  }
}

/** Resolves as much of the path as exists, so that a link out of the folder tells nothing of what lies behind it. */
async function followLinks(path: string): Promise<string> {
  return realpath(path).catch(async () => join(await followLinks(dirname(path)), basename(path)));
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
