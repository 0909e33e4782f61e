import { setTimeout } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import pLimit from "p-limit";
import type { Services } from "../documents/services.ts";
import type { Session } from "../documents/session.ts";
import { citeLimit } from "../model/limits.ts";
import { once } from "../model/once.ts";
import { messageOf, QuireError } from "../model/problem.ts";
import { hasExpired } from "../sources/store/document-store.ts";
import { damaged } from "../sources/store/stored-content.ts";
import { gatherInputs, type Selection } from "./gather-inputs.ts";
import { hasEnded, type Job, NO_PROGRESS, type Order, type Prepare } from "./job.ts";
import { JobStore, LONGEST_JOB_SECONDS, newJobId } from "./job-store.ts";
import type { JobQueue, Work } from "./queue.ts";
import { Runner } from "./runner.ts";
import { Tally } from "./tally.ts";

/** The store is asked, since any replica may be the one that advances a job. */
const WATCH_INTERVAL_MS = 200;

/** Starts, shows, resumes and deletes jobs. */
export class Jobs {
  readonly #services: Services;
  readonly #store: JobStore;
  readonly #runner: Runner;
  /** One at a time, so that requests that come together cannot pass the limit. */
  readonly #inTurn = pLimit(1);
  #hasResumed = false;
  #isClosed = false;

  constructor(services: Services, prepare: Prepare, openQueue: (work: Work) => JobQueue) {
    this.#services = services;
    this.#store = new JobStore(services);
    this.#runner = new Runner(services, this.#store, prepare, openQueue);
  }

  /** The order's operation must have been checked. */
  async start(session: Session, order: Omit<Order, "inputs">, selection: Selection): Promise<Job> {
    const { limits, folder, logger } = this.#services;
    await this.#runner.queue.check();
    return this.#inTurn(async () => {
      if ((await this.#store.openIds()).length >= limits.maxJobs) {
        const limit = citeLimit(limits, "maxJobs");
        throw new QuireError("BUSY", `The unfinished jobs are at ${limit}. Try again when one has ended.`);
      }
      const id = newJobId();
      const inputs = await gatherInputs(session, id, selection);
      const documentCount = inputs.length;
      const broughtCount = inputs.filter(({ label }) => label).length;
      const job = { id, documentCount, broughtCount, folder: folder?.root, startedMs: Date.now() };
      await this.#store.create(job, { ...order, inputs });
      // A caller who has left would never learn the id.
      if (session.signal.aborted) await this.#store.delete(id);
      session.signal.throwIfAborted();
      this.#runner
        .enqueue(id, documentCount)
        .catch((error: unknown) => logger.warn({ cause: messageOf(error) }, "A job will be queued later"));
      return { id, state: "QUEUED", documentCount, ...NO_PROGRESS };
    });
  }

  async get(id: string): Promise<Job> {
    // In the reverse of the order in which a job ends, so that one that is ending is neither missed nor set back.
    const open = await this.#store.openJob(id);
    const progress = open && (await this.#progressOf(id));
    const ended = await this.#store.endedJob(id);
    if (ended && !hasExpired(ended)) return ended;
    if (ended || !open) throw new QuireError("NOT_FOUND", "No job has this id. It may have expired.");
    return {
      id,
      state: progress ? "RUNNING" : "QUEUED",
      documentCount: open.documentCount,
      ...NO_PROGRESS,
      ...progress,
    };
  }

  /** The job as it is, and then each time that it has changed, until it ends. A failure is the last event. */
  async *watch(id: string, signal: AbortSignal): AsyncGenerator<Job | Error> {
    for (let last: Job | undefined; !signal.aborted; await setTimeout(WATCH_INTERVAL_MS)) {
      if (this.#isClosed) return yield new QuireError("BUSY", "The server is shutting down. Subscribe again.");
      const job = await this.get(id).catch((error: Error) => error);
      if (!isDeepStrictEqual(job, last)) yield job;
      if (job instanceof Error || hasEnded(job)) return;
      last = job;
    }
  }

  /** False when there was none. */
  async delete(id: string): Promise<boolean> {
    const isOpen = await this.#store.isOpen(id);
    const ended = await this.#store.endedJob(id);
    if (isOpen) await this.#runner.stop(id);
    await this.#store.delete(id);
    return ended ? !hasExpired(ended) : isOpen;
  }

  /** Resumes the store's open jobs: at the start, and whenever the queue has run dry, which mends one that lost its data. */
  async tidy(): Promise<void> {
    if (!this.#hasResumed || (await this.#runner.queue.isIdle())) {
      for (const id of await this.#store.openIds()) await this.#resume(id);
      this.#hasResumed = true;
    }
    await this.#store.sweep();
  }

  /** Unfinished jobs stay in the store, for the next server. */
  readonly close: () => Promise<void> = once(() => {
    this.#isClosed = true;
    return this.#runner.close();
  });

  async #resume(id: string): Promise<void> {
    if (await this.#store.endedJob(id)) return this.#store.close(id);
    const job = await this.#store.openJob(id);
    if (!job) return this.#runner.fail(id, damaged("job"));
    if (Date.now() - job.startedMs > LONGEST_JOB_SECONDS * 1000) {
      return this.#runner.fail(id, { code: "TIMEOUT", message: "No server of the job's folder finished it in time." });
    }
    if (job.folder === this.#services.folder?.root) await this.#runner.enqueue(id, job.documentCount);
  }

  async #progressOf(id: string): Promise<Partial<Job> | undefined> {
    const counted = await this.#runner.queue.progress(id).catch(() => undefined);
    if (counted) return counted;
    const answers = await this.#store.answers(id);
    return answers.length > 0 ? new Tally().add(answers) : undefined;
  }
}
