import DataLoader from "dataloader";
import { QuireError } from "../model/problem.ts";
import type { PageOrder, PagePart, PageParts, PageReading } from "../workers/child/read-pages.ts";
import type { Outcome } from "../workers/messages.ts";
import { fromOutcome } from "../workers/outcome.ts";
import type { Target } from "../workers/task.ts";
import type { Session } from "./session.ts";

/** Fewer pages than this are not worth opening the document in another worker. */
const MIN_BATCH_PAGES = 3;
const MAX_BATCH_PAGES = 40;
/** Each batch is this share of a worker's remaining pages, so that the workers finish together. */
const BATCH_SHARE = 1 / 3;

interface PartRequest {
  key: string;
  number: number;
  reading: PageReading;
  part: PagePart;
}

/** A page's wanted parts, and whom to give each to. */
interface WaitingPage extends PageOrder {
  settlers: { key: string; resolve(value: unknown): void; reject(error: unknown): void }[];
}

/** Gathers the page work that a query asks of one document, and spreads it over the workers. */
export class PageLoader {
  readonly #session: Session;
  readonly #target: Target;
  readonly #ocr: boolean;
  readonly #keyPrefix: string;
  // The batch gives a promise for each request, so that early pages stream out while later ones are still read.
  readonly #loader = new DataLoader<PartRequest, unknown, string>(async (requests) => this.#loadAll(requests), {
    cacheKeyFn: ({ key }) => key,
  });

  constructor(session: Session, target: Target, ocr: boolean, keyPrefix: string) {
    this.#session = session;
    this.#target = target;
    this.#ocr = ocr;
    this.#keyPrefix = keyPrefix;
  }

  load<Part extends PagePart>(number: number, part: Part, reading: PageReading = "OFF"): Promise<PageParts[Part]> {
    const key = `${this.#keyPrefix}|${number}|${reading}|${part}`;
    const known = this.#session.services.cache.get<PageParts[Part]>(key);
    if (known !== undefined) return Promise.resolve(known);
    return this.#loader.load({ key, number, reading, part }) as Promise<PageParts[Part]>;
  }

  #loadAll(requests: readonly PartRequest[]): Promise<unknown>[] {
    const pages = new Map<string, WaitingPage>();
    const promises = requests.map(({ key, number, reading, part }) => {
      const page = pages.get(reading + number) ?? { number, reading, parts: [], settlers: [] };
      pages.set(reading + number, page);
      page.parts.push(part);
      return new Promise((resolve, reject) => page.settlers.push({ key, resolve, reject }));
    });
    const waiting = [...pages.values()].sort((a, b) => a.number - b.number);
    const readCount = waiting.filter(({ parts }) => parts.some((part) => part !== "geometry")).length;
    this.#session.budget.spend("maxQueryPages", readCount, "The number of pages that the request reads");
    for (const batch of this.#batchesOf(waiting, readCount)) void this.#run(batch);
    return promises;
  }

  *#batchesOf(pages: WaitingPage[], readCount: number): Generator<WaitingPage[]> {
    if (readCount === 0 || (pages.length < 2 * MIN_BATCH_PAGES && !this.#ocr)) return yield pages;
    const workers = this.#session.services.pool.size;
    for (let start = 0; start < pages.length; ) {
      // Small at first, so that a stream's first pages come soon.
      const share = Math.min(start, Math.ceil(((pages.length - start) / workers) * BATCH_SHARE));
      const size = this.#ocr ? 1 : Math.min(MAX_BATCH_PAGES, Math.max(MIN_BATCH_PAGES, share));
      yield pages.slice(start, start + size);
      start += size;
    }
  }

  async #run(batch: WaitingPage[]): Promise<void> {
    const { services, signal } = this.#session;
    const orders = batch.map(({ number, reading, parts }) => ({ number, reading, parts }));
    try {
      const results = await services.pool.run(signal, "pages", { orders }, [this.#target]);
      for (const [index, outcomes] of results.entries()) this.#settle(batch[index], outcomes);
      if (results.length < batch.length) void this.#run(batch.slice(results.length));
    } catch (error) {
      // One page can take its worker down, and its neighbours should not fail with it.
      const mayBeOnePage = error instanceof QuireError && error.code !== "BUSY" && batch.length > 1;
      for (const page of batch) {
        if (mayBeOnePage) void this.#run([page]);
        else for (const { reject } of page.settlers) reject(error);
      }
    }
  }

  #settle({ settlers }: WaitingPage, outcomes: Outcome<PageParts[PagePart]>[]): void {
    settlers.forEach(({ key, resolve, reject }, index) => {
      try {
        const value = fromOutcome(outcomes[index]);
        // What the cache holds, the request need not.
        if (this.#session.services.cache.set(key, value)) this.#loader.clear({ key } as PartRequest);
        resolve(value);
      } catch (error) {
        reject(error);
      }
    });
  }
}
