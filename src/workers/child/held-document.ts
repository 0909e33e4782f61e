import { extname } from "node:path/posix";
import { gunzippedName } from "../../formats/archive/gunzipped-name.ts";
import { type DetectedType, detectType } from "../../formats/detect.ts";
import { openReader } from "../../formats/open-reader.ts";
import { builtInFormat } from "../../formats/registry.ts";
import type { Counters } from "../../model/counters.ts";
import type { FilterJob } from "../../model/file-filter.ts";
import { type Keep, keepNothing } from "../../model/keep.ts";
import type { OutlineItem } from "../../model/navigation.ts";
import { once } from "../../model/once.ts";
import { QuireError } from "../../model/problem.ts";
import type { Member, Reader, ReaderInput } from "../../model/reader.ts";
import type { ReaderSettings } from "../../model/settings.ts";
import { sha256Of } from "../../model/sha256.ts";
import type { Tree } from "../../model/tree.ts";
import type { OpenHints } from "../messages.ts";
import type { AskParent } from "./keep-results.ts";

export interface WorkerScope {
  settings: ReaderSettings;
  /** Done for the current task. */
  work: Counters;
  askParent: AskParent;
  watchFilter(job: FilterJob | null): void;
}

interface Loaded extends OpenHints {
  bytes: Uint8Array;
}

/** A document in a worker. Each step of reading it runs on first need, and once. */
export class HeldDocument {
  readonly scope: WorkerScope;
  readonly #load: () => Promise<Loaded>;
  readonly #rootKey: string;
  readonly #container?: HeldDocument;
  #reader?: Promise<Reader>;
  /** Members are asked for in order, and one inflated member at a time bounds the memory. */
  #lastMember?: { step: number | string; document: HeldDocument };

  constructor(load: () => Promise<Loaded>, scope: WorkerScope, rootKey: string, container?: HeldDocument) {
    this.#rootKey = rootKey;
    this.#container = container;
    this.#load = once(load);
    this.scope = scope;
  }

  async bytes(): Promise<Uint8Array> {
    return (await this.#load()).bytes;
  }

  readonly detected: () => Promise<DetectedType> = once(async () => {
    const { bytes, type } = await this.#load();
    return detectType(bytes, { type });
  });

  async input(): Promise<ReaderInput> {
    const { type } = await this.detected();
    return { ...(await this.#load()), type, settings: this.scope.settings };
  }

  reader(): Promise<Reader> {
    this.#reader ??= this.#open();
    return this.#reader;
  }

  readonly tree: () => Promise<Tree> = once(async () => (await this.reader()).tree?.() ?? []);
  readonly outline: () => Promise<OutlineItem[]> = once(async () => (await this.reader()).outline?.() ?? []);
  readonly members: () => Promise<Member[]> = once(async () => (await this.reader()).members?.() ?? []);

  /** A member by its index, or a picture of the tree by its asset's id. */
  member(step: number | string): HeldDocument {
    if (this.#lastMember?.step !== step) {
      void this.#lastMember?.document.close();
      const load = (): Promise<Loaded> => (typeof step === "string" ? this.#loadAsset(step) : this.#loadMember(step));
      this.#lastMember = { step, document: new HeldDocument(load, this.scope, this.#rootKey, this) };
    }
    return this.#lastMember.document;
  }

  readonly keep: Keep = async (...order) => (await this.#keeper())(...order);

  readonly #keeper: () => Promise<Keep> = once(async () => {
    const { bytes, type, password } = await this.input();
    if (password && (await this.#isLocked())) return keepNothing;
    const { keeperOf } = await import("./keep-results.ts");
    return keeperOf(this.scope.askParent, this.#rootKey, [type, this.#container && sha256Of(bytes)]);
  });

  /** A job may give one password for a folder in which few files need it. */
  async #isLocked(): Promise<boolean> {
    const { type } = await this.detected();
    // A file filter gets no password, and asks this while it opens the document.
    const isFiltered = this.scope.settings.filters.some((filter) => filter.type === type) || !builtInFormat(type);
    if (!isFiltered && (await this.reader()).isEncrypted) return true;
    return this.#container ? this.#container.#isLocked() : false;
  }

  async close(): Promise<void> {
    await this.#lastMember?.document.close();
    // A document that failed to open has nothing to close.
    await this.#reader?.then((reader) => reader.close?.()).catch(() => {});
  }

  async #open(): Promise<Reader> {
    this.scope.work.documentsParsed++;
    return openReader(await this.input(), (await this.detected()).fallbackType, {
      watch: this.scope.watchFilter,
      keep: this.keep,
    });
  }

  async #loadAsset(id: string): Promise<Loaded> {
    // Building the tree is what tells a reader where its pictures are.
    await this.tree();
    const bytes = await (await this.reader()).readAsset?.(id);
    if (!bytes) throw new QuireError("NOT_FOUND", "The document has no such picture.");
    return { bytes };
  }

  async #loadMember(index: number): Promise<Loaded> {
    const member = (await this.members()).at(index);
    const bytes = member && (await (await this.reader()).readMember?.(index));
    if (!bytes) throw new QuireError("NOT_FOUND", "The container has no such member.");
    return {
      bytes,
      type: member.type || extname(member.path),
      charset: member.charset,
      gunzippedName: gunzippedName(member.path),
      password: (await this.#load()).password,
    };
  }
}
