import { createHash } from "node:crypto";
import { basename, extname } from "node:path/posix";
import { gunzippedName } from "../formats/archive/gunzipped-name.ts";
import { builtInFormat } from "../formats/registry.ts";
import { enforceLimit } from "../model/limits.ts";
import { once } from "../model/once.ts";
import { type Problem, QuireError } from "../model/problem.ts";
import type { OcrMode } from "../model/render.ts";
import type { SourceFile } from "../sources/source-file.ts";
import type { Summary } from "../workers/child/tasks.ts";
import type { OpenHints, TaskArgs, TaskName, TaskResult } from "../workers/messages.ts";
import type { Target } from "../workers/task.ts";
import { Budget } from "./budget.ts";
import type { Session } from "./session.ts";
import { type ViewLoader, viewLoader } from "./view-loader.ts";

/** A real member takes at least this much of its file. Only archives of copies of archives pack theirs tighter. */
const LEAST_MEMBER_BYTES = 16;

export interface OpenOptions {
  password?: string | null;
  type?: string | null;
  ocr?: OcrMode;
}

/** A member's place in the file that holds it. */
export interface Placement {
  members: Target["members"];
  /** Of each member on the way to it, and its own last. */
  paths: string[];
  /** For each of those, how many members before it have the same path. */
  repeats: number[];
  size: number;
}

/** A file, or a member of one. Making it reads nothing. */
export class DocumentHandle {
  readonly session: Session;
  readonly file: SourceFile;
  readonly hints: OpenHints;
  readonly ocr: OcrMode;
  /** The `type` that the caller gave, if it is not the file's own. */
  readonly givenType?: string;
  readonly placement?: Placement;
  /** Shared by all members of one file, so that nesting cannot multiply the limits. */
  #containerBudget: Budget;
  #container?: DocumentHandle;

  constructor(session: Session, file: SourceFile, options: OpenOptions = {}, placement?: Placement) {
    this.session = session;
    this.file = file;
    const ownType = asType(file.type || extname(file.name ?? ""));
    const type = options.type ? asType(options.type) : ownType;
    this.givenType = type === ownType ? undefined : type;
    this.hints = {
      type,
      charset: file.charset,
      gunzippedName: gunzippedName(file.name ?? ""),
      password: options.password || undefined,
    };
    this.ocr = options.ocr ?? "AUTO";
    this.placement = placement;
    this.#containerBudget = new Budget(session.services.limits);
  }

  get name(): string | null {
    return this.placement ? basename(this.path ?? "") : this.file.name;
  }

  get path(): string | undefined {
    return this.memberPaths.at(-1) ?? this.file.path;
  }

  get container(): DocumentHandle | undefined {
    return this.#container;
  }

  get memberPaths(): string[] {
    return this.placement?.paths ?? [];
  }

  get size(): number {
    return (this.placement ?? this.file).size;
  }

  readonly target: () => Promise<Target> = once(async () => {
    const { file, hints } = this;
    const order = this.session.nextDocumentOrder();
    const sha256 = await file.sha256();
    // The password is part of the key, so what was opened with it is never served to a caller without it.
    const key = `${sha256}.${createHash("sha256").update(JSON.stringify(hints)).digest("base64url")}`;
    const kept = this.session.services.kept?.entriesOf(file, sha256);
    const root = { key, hints, size: file.size, payload: file.payload, kept };
    return { root, members: this.placement?.members ?? [], order };
  });

  async run<Name extends TaskName>(name: Name, args: TaskArgs<Name>): Promise<TaskResult<Name>> {
    return this.session.run(await this.target(), name, args);
  }

  readonly viewLoader: () => Promise<ViewLoader> = once(async () => viewLoader(this.session, await this.target()));

  readonly summary: () => Promise<Summary> = once(() => this.run("summary", null));

  problem(): Promise<Problem | null> {
    return this.summary().then(() => null, asProblem);
  }

  async isEncrypted(): Promise<boolean | null> {
    const problem = await this.problem();
    if (!problem) return (await this.summary()).isEncrypted;
    return problem.code === "PASSWORD_REQUIRED" || problem.code === "WRONG_PASSWORD" ? true : null;
  }

  /** By the name where the bytes cannot be had, so that one bad file does not fail a whole listing. */
  mediaType(): Promise<string> {
    return this.run("mediaType", null).catch((error: unknown) => {
      if (asProblem(error).code === "BUSY") throw error;
      const type = asType(extname(this.name ?? ""));
      return builtInFormat(type)?.types[type] ?? "application/octet-stream";
    });
  }

  sha256(): Promise<string> {
    return this.placement ? this.run("sha256", null) : this.file.sha256();
  }

  readonly children: () => Promise<DocumentHandle[]> = once(async () => {
    const members = await this.run("members", null);
    if (members.length === 0) return [];
    const bytes = members.reduce((sum, { size }) => sum + size, 0);
    enforceLimit(
      this.session.services.limits,
      "maxArchiveDepth",
      this.memberPaths.length + 1,
      "The nesting of containers",
    );
    this.#containerBudget.spend("maxArchiveMembers", members.length, "The number of members, nested ones included,");
    const allowance = this.placement ? 0 : this.file.size / LEAST_MEMBER_BYTES;
    const packed = "The number of members beyond what the file's size accounts for";
    this.#containerBudget.spend("maxPackedMembers", members.length - allowance, packed);
    this.#containerBudget.spend("maxArchiveBytes", bytes, "The inflated size of the members, nested ones included,");
    const seen = new Map<string, number>();
    return members.map(({ path, size }, index) => {
      const repeat = seen.get(path) ?? 0;
      seen.set(path, repeat + 1);
      return this.#inner(index, size, [path], [repeat]);
    });
  });

  /** A picture of the document's tree, as an image file of its own. */
  asset(id: string): DocumentHandle {
    return this.#inner(id, 0, [], []);
  }

  #inner(step: number | string, size: number, path: string[], repeat: number[]): DocumentHandle {
    const { members = [], paths = [], repeats = [] } = this.placement ?? {};
    const placement = {
      members: [...members, step],
      paths: [...paths, ...path],
      repeats: [...repeats, ...repeat],
      size,
    };
    const inner = new DocumentHandle(this.session, this.file, { ...this.hints, ocr: this.ocr }, placement);
    inner.#container = this;
    inner.#containerBudget = this.#containerBudget;
    return inner;
  }
}

function asType(extension: string): string {
  return extension.replace(/^\./, "").toLowerCase();
}

/** Anything but a QuireError is a fault of ours or a caller who has left, and goes on up. */
export function asProblem(error: unknown): Problem {
  if (error instanceof QuireError) return { code: error.code, message: error.message };
  throw error;
}
