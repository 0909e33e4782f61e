import DataLoader from "dataloader";
import { openSource } from "../sources/open-source.ts";
import type { Source, SourceFile } from "../sources/source-file.ts";
import type { TaskArgs, TaskName, TaskResult } from "../workers/messages.ts";
import type { Target } from "../workers/task.ts";
import { Budget } from "./budget.ts";
import { PageLoader } from "./page-loader.ts";
import type { Services } from "./services.ts";

const ENDED = new DOMException("The request has ended.", "AbortError");

interface TaskRequest {
  key: string;
  name: TaskName;
  args: TaskArgs<TaskName>;
  target: Target;
}

/** Given for work that no caller waits on, which gives way to all other. */
interface Background {
  /** Gets each page once it has been read. */
  pagesRead: Set<string>;
  nextStoredId(): string;
}

/** One request's loaders. However often a query names a document, each piece of work on it is done once. */
export class Session {
  readonly services: Services;
  /** Aborts when the caller has left, or has its answer. */
  readonly signal: AbortSignal;
  readonly budget: Budget;
  readonly background?: Background;
  readonly #sources: DataLoader<Source, SourceFile, unknown>;
  readonly #tasks: DataLoader<TaskRequest, unknown, string>;
  readonly #pageLoaders = new Map<string, PageLoader>();
  readonly #sourceNumbers = new Map<string, number>();
  readonly #lifetime = new AbortController();
  #documentCount = 0;

  constructor(services: Services, caller?: AbortSignal, background?: Background) {
    const { signal } = this.#lifetime;
    this.services = services;
    this.signal = signal;
    this.background = background;
    if (background) services.pool.putInBackground(signal);
    if (caller?.aborted) this.end();
    caller?.addEventListener("abort", () => this.end(), { once: true });
    this.budget = new Budget(services.limits);
    this.#sources = new DataLoader(async ([source]) => [await openSource(source, services, signal)], {
      batch: false,
      cacheKeyFn: (source) => source.upload ?? this.#keyOf(source),
    });
    this.#tasks = new DataLoader(async ([request]) => [await this.#runUnlessCached(request)], {
      batch: false,
      cacheKeyFn: ({ key }) => key,
    });
  }

  /** Stops whatever work is left, which fails with `reason`. */
  end(reason: unknown = ENDED): void {
    this.#lifetime.abort(reason);
  }

  open(source: Source): Promise<SourceFile> {
    return this.#sources.load(source);
  }

  nextDocumentOrder(): number {
    return this.#documentCount++;
  }

  run<Name extends TaskName>(target: Target, name: Name, args: TaskArgs<Name>): Promise<TaskResult<Name>> {
    const key = `${keyOf(target)}|${name}|${JSON.stringify(args)}`;
    return this.#tasks.load({ key, name, args, target }) as Promise<TaskResult<Name>>;
  }

  pageLoader(target: Target, ocr: boolean): PageLoader {
    const key = `${keyOf(target)}|${ocr ? "ocr" : "page"}`;
    const loader = this.#pageLoaders.get(key) ?? new PageLoader(this, target, ocr, key);
    this.#pageLoaders.set(key, loader);
    return loader;
  }

  /** After a deletion, sources are looked up again. */
  forgetSources(): void {
    this.#sources.clearAll();
  }

  /** Joining a kind to its value would copy a whole inline document. */
  #keyOf(source: Source): string {
    const [kind, value] = Object.entries(source)[0];
    if (!this.#sourceNumbers.has(value)) this.#sourceNumbers.set(value, this.#sourceNumbers.size);
    return kind + this.#sourceNumbers.get(value);
  }

  async #runUnlessCached(request: TaskRequest): Promise<unknown> {
    const { key, name, args, target } = request;
    const { cache, pool } = this.services;
    const known = cache.get(key);
    if (known !== undefined) return known;
    const result = await pool.run(this.signal, name, args, [target]);
    // What the cache can give again, the request need not hold on to.
    if (cache.set(key, result)) this.#tasks.clear(request);
    return result;
  }
}

function keyOf({ root, members }: Target): string {
  return `${root.key}/${JSON.stringify(members)}`;
}
