import { extname } from "node:path/posix";
import { gunzippedName } from "../../formats/archive/gunzipped-name.ts";
import { type DetectedType, detectType } from "../../formats/detect.ts";
import { openReader } from "../../formats/open-reader.ts";
import type { Counters } from "../../model/counters.ts";
import type { FilterJob } from "../../model/file-filter.ts";
import type { OutlineItem } from "../../model/navigation.ts";
import { once } from "../../model/once.ts";
import { QuireError } from "../../model/problem.ts";
import type { Member, Reader, ReaderInput } from "../../model/reader.ts";
import type { ReaderSettings } from "../../model/settings.ts";
import type { Tree } from "../../model/tree.ts";
import type { OpenHints } from "../messages.ts";

export interface WorkerScope {
  settings: ReaderSettings;
  /** Done for the current task. */
  work: Counters;
  watchFilter(job: FilterJob | null): void;
}

interface Loaded extends OpenHints {
  bytes: Uint8Array;
}

/** A document in a worker. Each step of reading it runs on first need, and once. */
export class HeldDocument {
  readonly scope: WorkerScope;
  readonly #load: () => Promise<Loaded>;
  #reader?: Promise<Reader>;
  /** Members are asked for in order, and one inflated member at a time bounds the memory. */
  #lastMember?: { step: number | string; document: HeldDocument };

  constructor(load: () => Promise<Loaded>, scope: WorkerScope) {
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
      this.#lastMember = { step, document: new HeldDocument(load, this.scope) };
    }
    return this.#lastMember.document;
  }

  async close(): Promise<void> {
    await this.#lastMember?.document.close();
    // A document that failed to open has nothing to close.
    await this.#reader?.then((reader) => reader.close?.()).catch(() => {});
  }

  async #open(): Promise<Reader> {
    this.scope.work.documentsParsed++;
    return openReader(await this.input(), (await this.detected()).fallbackType, this.scope.watchFilter);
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
