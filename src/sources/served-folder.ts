import { realpathSync, statSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { LRUCache } from "lru-cache";
import type { Limits } from "../model/limits.ts";
import { QuireError } from "../model/problem.ts";
import { diskFile } from "./disk-file.ts";
import { onDisk } from "./file-names.ts";
import type { Listing } from "./list-files.ts";
import type { SourceFile } from "./source-file.ts";

const MAX_PATH_LENGTH = 4096;
const MAX_GLOB_LENGTH = 256;
/** Matching backtracks, so its time grows with the power of this. */
const MAX_GLOB_WILDCARDS = 6;
const MAX_REMEMBERED_PATHS = 1_000_000;
const LISTING_LIFETIME_MS = 60_000;

/** The folder that `path` sources name files in. Nothing outside it, hidden in it, or in `privateFolder` is served. */
export class ServedFolder {
  readonly root: string;
  /** Set when it lies inside the root. */
  readonly #privateFolder: string | undefined;
  readonly #limits: Limits;
  readonly #listings = new LRUCache<string, Listing>({
    maxSize: MAX_REMEMBERED_PATHS,
    sizeCalculation: ({ paths }) => paths.length + MAX_GLOB_LENGTH,
    ttl: LISTING_LIFETIME_MS,
    ttlAutopurge: true,
  });

  constructor(folder: string, privateFolder: string, limits: Limits) {
    if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
      throw new QuireError("BAD_INPUT", `There is no folder ${JSON.stringify(folder)} to serve.`);
    }
    this.root = realpathSync.native(folder);
    const realPrivate = followLinks(resolve(privateFolder)).toString();
    this.#privateFolder = contains(this.root, realPrivate) ? realPrivate : undefined;
    this.#limits = limits;
  }

  async open(path: string): Promise<SourceFile> {
    const realPath = this.#confine(path);
    return diskFile(realPath, relative(this.root, join(this.root, path)).replaceAll(sep, "/"), this.#limits);
  }

  /**
   * The paths that `open` accepts. Links to folders are not followed. A listing that goes on `after` a path is the one
   * that was made a moment ago, since a walk for each stretch would take time that grows with the square of the files.
   */
  async list(pattern: string, after: string): Promise<Listing> {
    checkGlob(pattern);
    const recent = after ? this.#listings.get(pattern) : undefined;
    if (recent && (recent.paths.at(-1) ?? "") > after) return recent;
    const { listFiles } = await import("./list-files.ts");
    const listing = await listFiles(this.root, pattern, {
      isHiddenFolder: (path) => this.#isHidden(join(this.root, path)),
      admitsLink: (path) => this.open(path).then(Boolean, () => false),
    });
    this.#listings.set(pattern, listing);
    return listing;
  }

  #confine(path: string): Buffer {
    if (path.includes("\0") || path.length > MAX_PATH_LENGTH) {
      throw new QuireError("BAD_INPUT", `A path has at most ${MAX_PATH_LENGTH} characters, and no null character.`);
    }
    const written = join(this.root, path);
    if (isAbsolute(path) || !contains(this.root, written)) throw outsideFolder();
    const realBytes = followLinks(written);
    const realPath = realBytes.toString();
    if (!contains(this.root, realPath)) throw outsideFolder();
    if (this.#isHidden(written) || this.#isHidden(realPath)) {
      throw new QuireError("FORBIDDEN", "Dotfiles and Quire's own data are not served.");
    }
    return realBytes;
  }

  #isHidden(path: string): boolean {
    const isPrivate = this.#privateFolder !== undefined && contains(this.#privateFolder, path);
    return isPrivate || `${sep}${relative(this.root, path)}`.includes(`${sep}.`);
  }
}

/** Resolves as much of the path as exists, so that a link out of the folder tells nothing of what lies behind it. */
function followLinks(path: string): Buffer {
  try {
    return realpathSync.native(onDisk(path), "buffer");
  } catch {
    const folder = followLinks(dirname(path));
    return Buffer.concat([folder, Buffer.from((folder.toString().endsWith(sep) ? "" : sep) + basename(path))]);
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
