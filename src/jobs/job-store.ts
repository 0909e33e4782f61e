import type { Services } from "../documents/services.ts";
import { discardDocument } from "../documents/stored-documents.ts";
import { QuireError } from "../model/problem.ts";
import { sha256Of } from "../model/sha256.ts";
import { hasExpired, ID_LENGTH, randomId } from "../sources/store/document-store.ts";
import type { StoreArea } from "../sources/store/store-area.ts";
import { damaged } from "../sources/store/stored-content.ts";
import type { Job, Mark, Order } from "./job.ts";

/** A job that no server finishes is given up after this long. */
export const LONGEST_JOB_SECONDS = 30 * 24 * 3600;
/** An order this old with no open job is what a crash left. */
const LEFTOVER_MS = 3600 * 1000;

/** A job that has not ended. */
interface OpenJob {
  id: string;
  documentCount: number;
  /** How many documents were stored for it. */
  broughtCount: number;
  /** The served folder that its paths are in. Servers of other folders may share the store. */
  folder?: string;
  startedMs: number;
}

export interface StoredAnswer extends Mark {
  size: number;
}

export function isJobId(id: string): boolean {
  return /^job_[0-9a-f]{32}$/.test(id);
}

export function newJobId(): string {
  return `job_${randomId()}`;
}

/** For a document that a job stores. Work that is done again after a crash thus replaces it, and leaves no second. */
export function idFrom(jobId: string, ...purpose: (string | number)[]): string {
  return sha256Of(Buffer.from([jobId, ...purpose].join(" "))).slice(0, ID_LENGTH);
}

/** All that there is to know of jobs lies here, which makes resuming one the same as starting it. See docs/store.md. */
export class JobStore {
  readonly #services: Services;
  readonly #open: StoreArea;
  readonly #orders: StoreArea;
  readonly #answers: StoreArea;
  readonly #ended: StoreArea;

  constructor(services: Services) {
    this.#services = services;
    this.#open = services.store.area("jobs/open");
    this.#orders = services.store.area("jobs/orders");
    this.#answers = services.store.area("jobs/answers");
    this.#ended = services.store.area("jobs/ended");
  }

  async create(job: OpenJob, order: Order): Promise<void> {
    // Encrypted whole, since a password may stand in a variable or in the operation's text.
    await this.#orders.write(job.id, Buffer.from(await this.#services.tickets.seal(order, LONGEST_JOB_SECONDS)));
    await this.#open.write(job.id, Buffer.from(JSON.stringify(job)));
  }

  /** Oldest first. */
  async openIds(): Promise<string[]> {
    return (await this.#open.list()).sort((a, b) => a.modifiedMs - b.modifiedMs).map(({ key }) => key);
  }

  async isOpen(id: string): Promise<boolean> {
    return isJobId(id) && this.#open.has(id);
  }

  openJob(id: string): Promise<OpenJob | undefined> {
    return readRecord(this.#open, id);
  }

  /** Also one that has expired. */
  endedJob(id: string): Promise<Job | undefined> {
    return readRecord(this.#ended, id);
  }

  async order(id: string): Promise<Order> {
    const sealed = await this.#orders.read(id);
    if (!sealed) throw damaged("job");
    try {
      return (await this.#services.tickets.open<Order>(sealed.toString())).claims;
    } catch (error) {
      if (!(error instanceof QuireError) || error.code !== "FORBIDDEN") throw error;
      throw new QuireError("FORBIDDEN", "The job was started under another secret. Start it again.");
    }
  }

  async writeAnswer(id: string, mark: Mark, line: Uint8Array[]): Promise<void> {
    await this.#answers.write(answerKey(id, mark), ...line);
  }

  readAnswer(id: string, mark: Mark): Promise<Buffer | undefined> {
    return this.#answers.read(answerKey(id, mark));
  }

  removeAnswer(id: string, mark: Mark): Promise<void> {
    return this.#answers.remove(answerKey(id, mark));
  }

  /** One for each answered document, in order. Their names hold their marks, so none has to be read. */
  async answers(id: string): Promise<StoredAnswer[]> {
    const answers = new Map<number, StoredAnswer>();
    for (const { key, size } of await this.#answers.list(`${id}/`)) {
      const [, number, pages, outcome] = /^(\d+)-(\d+)-(answered|failed)$/.exec(key) ?? [];
      if (outcome) answers.set(+number, { number: +number, pages: +pages, outcome: outcome as Mark["outcome"], size });
    }
    return [...answers.values()].sort((a, b) => a.number - b.number);
  }

  async end(job: Job): Promise<void> {
    await this.#ended.write(job.id, Buffer.from(JSON.stringify(job)));
    await this.close(job.id);
  }

  /** Removes what only an open job needs. */
  async close(id: string): Promise<void> {
    const { broughtCount = 0 } = (await this.openJob(id)) ?? {};
    await this.#open.remove(id);
    for (let count = 0; count < broughtCount; count++)
      await discardDocument(this.#services, idFrom(id, "input", count));
    await this.#answers.removeAll(`${id}/`);
    await this.#orders.remove(id);
  }

  async delete(id: string): Promise<void> {
    if (!isJobId(id)) return;
    await this.close(id);
    await discardDocument(this.#services, idFrom(id, "result"));
    await this.#ended.remove(id);
  }

  /** Removes expired jobs, and what crashes left. */
  async sweep(): Promise<void> {
    for (const { key: id, modifiedMs } of await this.#ended.list()) {
      if (Date.now() - modifiedMs < this.#services.limits.jobKeepSeconds * 1000) continue;
      const job = await this.endedJob(id);
      if (!job || hasExpired(job)) await this.delete(id);
    }
    for (const { key: id, modifiedMs } of await this.#orders.list()) {
      if (Date.now() - modifiedMs > LEFTOVER_MS && !(await this.isOpen(id))) await this.close(id);
    }
  }
}

async function readRecord<Record>(area: StoreArea, id: string): Promise<Record | undefined> {
  const bytes = isJobId(id) ? await area.read(id) : undefined;
  return bytes && JSON.parse(bytes.toString());
}

function answerKey(id: string, { number, pages, outcome }: Mark): string {
  return `${id}/${number}-${pages}-${outcome}`;
}
