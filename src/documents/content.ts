import type { Block } from "../model/tree.ts";
import type { Subject } from "../workers/child/subjects.ts";
import type { ViewArgs, ViewName, ViewResult } from "../workers/child/views.ts";
import type { DocumentHandle } from "./document-handle.ts";

/** Says what a worker is to build the tree of. One that `isPartial` lacks something that may be there next time. */
type Gather = () => Promise<Subject & { isPartial?: boolean }>;

interface Gathered {
  subject: Subject;
  subjectKey: string;
}

let partialCount = 0;

/** A handle on a tree that only workers ever hold: a document's, a page's, a region's or an article's. */
export class Content {
  readonly document: DocumentHandle;
  /** Set where figures are counted on one page. */
  readonly pageNumber?: number;
  readonly #key: string;
  readonly #gather: Gather;
  /** Shared by the views that are asked for together. */
  #gathering?: Promise<Gathered>;
  /** Those being written, and those too large for the cache. */
  readonly #views = new Map<string, Promise<unknown>>();

  /** `key` names the tree among the document's. `gather` runs only when a view is not in the cache. */
  constructor(document: DocumentHandle, key: unknown, gather: Gather, pageNumber?: number) {
    this.document = document;
    this.pageNumber = pageNumber;
    this.#key = JSON.stringify(key);
    this.#gather = gather;
  }

  /** For a subject that is small enough to be its own key. */
  static of(document: DocumentHandle, subject: Subject): Content {
    return new Content(document, subject, async () => subject);
  }

  static ofBlocks(document: DocumentHandle, blocks: Block[]): Content {
    return Content.of(document, { kind: "blocks", blocks });
  }

  write<Name extends ViewName>(view: Name, args: ViewArgs<Name>): Promise<ViewResult<Name>> {
    const key = `${this.#key}|${view}|${JSON.stringify(args)}`;
    const result = this.#views.get(key) ?? this.#writeUnlessCached(key, view, args);
    this.#views.set(key, result);
    return result as Promise<ViewResult<Name>>;
  }

  async #writeUnlessCached(viewKey: string, view: ViewName, args: unknown): Promise<unknown> {
    const { cache } = this.document.session.services;
    const { root, members } = await this.document.target();
    const key = `${root.key}|${JSON.stringify(members)}|${viewKey}`;
    const known = cache.get(key);
    if (known !== undefined) {
      this.#views.delete(viewKey);
      return known;
    }
    this.#gathering ??= this.#gatherOnce();
    const [{ subject, subjectKey }, write] = await Promise.all([this.#gathering, this.document.viewLoader()]);
    const result = await write({ subjectKey, subject, view, args });
    // A long request must not pin all that it ever read.
    if (subjectKey === this.#key && cache.set(key, result as NonNullable<unknown>)) this.#views.delete(viewKey);
    return result;
  }

  async #gatherOnce(): Promise<Gathered> {
    const subject = await this.#gather();
    if (subject.isPartial) return { subject, subjectKey: `partial ${partialCount++}` };
    this.#gathering = undefined;
    return { subject, subjectKey: this.#key };
  }
}
