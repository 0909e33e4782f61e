import { randomUUID } from "node:crypto";
import { link, mkdir, mkdtemp, open, readdir, readFile, rename, rm, rmdir, stat, writeFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { errnoOf } from "../../model/errno.ts";
import { QuireError } from "../../model/problem.ts";
import type { Content, ObjectInfo } from "./backend.ts";

const PRIVATE_FOLDER = 0o700;
const PRIVATE_FILE = 0o600;
const DRAFT_NAME = /^[0-9a-f-]{36}\.part$/;
const WRITE_ATTEMPTS = 5;

type Publish = (draft: string, path: string) => Promise<void>;

/** Writes a draft, flushes it and gives it its name in one step. Several processes may share the folder. */
export class FolderBackend {
  readonly #root: string;
  readonly #drafts: string;
  #swept: Promise<void> | undefined;

  constructor(root: string) {
    this.#root = resolve(root);
    this.#drafts = join(this.#root, "drafts");
  }

  read(key: string, length?: number): Promise<Buffer | undefined> {
    return this.#use(key, (path) => (length ? readStart(path, length) : readFile(path)).catch(ignore("ENOENT")));
  }

  pathOf(key: string): string {
    return join(this.#root, key);
  }

  /** Tries it in the nearest folder that exists, since permissions do not tell of every mount. */
  checkWritable(): Promise<void> {
    return this.#use("drafts", async (drafts) => {
      let folder = drafts;
      while (!(await stat(folder).catch(ignore("ENOENT")))) folder = dirname(folder);
      await rmdir(await mkdtemp(join(folder, ".quire-")));
    });
  }

  write(key: string, content: Content): Promise<void> {
    return this.#use(key, (path) => this.#write(path, content, rename));
  }

  writeIfAbsent(key: string, bytes: Uint8Array): Promise<void> {
    return this.#use(key, (path) => this.#write(path, bytes, (draft) => link(draft, path).catch(ignore("EEXIST"))));
  }

  remove(key: string): Promise<void> {
    return this.#use(key, async (path) => {
      await rm(path, { force: true });
      await flushFolder(dirname(path)).catch(ignore("ENOENT"));
    });
  }

  stat(key: string): Promise<ObjectInfo | undefined> {
    return this.#use(key, async (path) => {
      const stats = await stat(path).catch(ignore("ENOENT"));
      return stats && { key, size: stats.size, modifiedMs: stats.mtimeMs };
    });
  }

  async *list(folder: string): AsyncGenerator<ObjectInfo> {
    const entries = await this.#use(folder, (path) => readdir(path, { withFileTypes: true }).catch(ignore("ENOENT")));
    for (const entry of entries ?? []) {
      if (entry.isDirectory()) yield* this.list(`${folder}${entry.name}/`);
      else {
        const info = await this.stat(folder + entry.name);
        if (info) yield info;
      }
    }
  }

  removeAll(folder: string): Promise<void> {
    return this.#use(folder, (path) => rm(path, { recursive: true, force: true, maxRetries: WRITE_ATTEMPTS }));
  }

  async #use<Result>(key: string, action: (path: string) => Promise<Result>): Promise<Result> {
    // A folder that cannot be swept, such as a read-only one, can still be read.
    this.#swept ??= this.#sweep().catch(() => {});
    await this.#swept;
    try {
      return await action(this.pathOf(key));
    } catch (error) {
      throw error instanceof QuireError ? error : explain(error);
    }
  }

  /** Removes what killed processes left. A live one that loses its draft to this writes it again. */
  async #sweep(): Promise<void> {
    for (const name of await readdir(this.#drafts)) {
      if (DRAFT_NAME.test(name)) await rm(join(this.#drafts, name), { force: true });
    }
  }

  async #write(path: string, content: Content, publish: Publish, attempt = 1): Promise<void> {
    await makeFolder(this.#drafts);
    await makeFolder(dirname(path));
    const draft = join(this.#drafts, `${randomUUID()}.part`);
    try {
      const bytes = typeof content === "function" ? content() : content;
      await writeFile(draft, bytes, { flag: "wx", mode: PRIVATE_FILE, flush: true });
      await publish(draft, path);
      await flushFolder(dirname(path));
    } catch (error) {
      if (errnoOf(error) !== "ENOENT" || attempt === WRITE_ATTEMPTS) throw error;
      await this.#write(path, content, publish, attempt + 1);
    } finally {
      await rm(draft, { force: true });
    }
  }
}

async function readStart(path: string, length: number): Promise<Buffer> {
  const file = await open(path);
  try {
    const { buffer, bytesRead } = await file.read(Buffer.allocUnsafe(length), 0, length, 0);
    return buffer.subarray(0, bytesRead);
  } finally {
    await file.close();
  }
}

async function makeFolder(path: string): Promise<void> {
  const outermost = await mkdir(path, { recursive: true, mode: PRIVATE_FOLDER });
  if (!outermost) return;
  for (let made = path; made.length >= outermost.length; made = dirname(made)) await flushFolder(dirname(made));
}

/** A name survives a power cut only once its folder is flushed. Windows has no such call. */
async function flushFolder(path: string): Promise<void> {
  if (process.platform === "win32") return;
  const folder = await open(path);
  await folder.sync().finally(() => folder.close());
}

function ignore(errno: string): (error: unknown) => undefined {
  return (error) => {
    if (errnoOf(error) !== errno) throw error;
  };
}

/** Callers get the cause without the server's paths. */
function explain(cause: unknown): QuireError {
  const errno = errnoOf(cause);
  switch (errno) {
    case "ENOSPC":
      return new QuireError("LIMIT_EXCEEDED", "The store's disk is full. Nothing was stored.", { cause });
    case "EDQUOT":
    case "EFBIG":
      return new QuireError("LIMIT_EXCEEDED", "The store's disk quota is used up. Nothing was stored.", { cause });
    case "EACCES":
    case "EPERM":
    case "EROFS":
      return new QuireError("FORBIDDEN", `The server may not use the store's folder (${errno}). See --data.`, {
        cause,
      });
    default:
      return new QuireError("FETCH_FAILED", `The store's folder cannot be used (${errno}). See --data.`, { cause });
  }
}
