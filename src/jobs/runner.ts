import { setTimeout } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import type { Services } from "../documents/services.ts";
import { type Problem, QuireError } from "../model/problem.ts";
import { answerDocument, type LoadedJob } from "./answer-document.ts";
import type { Mark, Prepare, Progress } from "./job.ts";
import type { JobStore, StoredAnswer } from "./job-store.ts";
import { JOBS_AT_ONCE, type JobQueue, type Work } from "./queue.ts";
import { storeResult } from "./store-result.ts";
import { Tally } from "./tally.ts";

const REPORT_INTERVAL_MS = 250;
/** This soon a long document notices that another replica has deleted its job. */
const CHECK_INTERVAL_MS = 1000;
const RETRY_PAUSE_MS = 2000;
/** An outage of the store or the queue only delays a job. */
const PASSING_CODES = ["FETCH_FAILED", "TIMEOUT", "BUSY"];

/** Does jobs' steps: one for each document, by its number, and a last one that joins the answers. Any may be repeated. */
export class Runner {
  readonly queue: JobQueue;
  readonly #services: Services;
  readonly #store: JobStore;
  readonly #prepare: Prepare;
  /** Undefined for a job that is no longer open. */
  readonly #loaded = new LRUCache<string, Promise<LoadedJob | undefined>>({ max: 2 * JOBS_AT_ONCE });
  readonly #steps = new Map<AbortController, { id: string; ended: Promise<void> }>();
  #isClosed = false;

  constructor(services: Services, store: JobStore, prepare: Prepare, openQueue: (work: Work) => JobQueue) {
    this.#services = services;
    this.#store = store;
    this.#prepare = prepare;
    this.queue = openQueue((id, step) => this.#work(id, step));
  }

  /** Queues whatever the store has no answer for. */
  async enqueue(id: string, documentCount: number): Promise<void> {
    this.#loaded.delete(id);
    const answers = await this.#store.answers(id);
    if (answers.length > 0) await this.queue.note(id, answers);
    const answered = new Set(answers.map(({ number }) => number));
    const missing = Array.from({ length: documentCount }, (_, number) => number).filter((each) => !answered.has(each));
    await this.queue.add(id, missing.length > 0 ? missing : [documentCount]);
  }

  /** Ends this process's work on a job. */
  async stop(id: string): Promise<void> {
    await Promise.all(this.#abandon(id));
    await this.#dropFromQueue(id);
  }

  async fail(id: string, { code, message }: Problem): Promise<void> {
    const progress = new Tally().add(await this.#store.answers(id));
    const expiresAt = new Date(Date.now() + this.#services.limits.jobKeepSeconds * 1000).toISOString();
    await this.#end(id, progress, expiresAt, { code, message });
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    const closed = this.queue.close();
    for (const step of this.#steps.keys()) step.abort();
    await closed;
  }

  async #work(id: string, step: number): Promise<void> {
    const control = new AbortController();
    const ended = this.#isClosed ? Promise.resolve() : this.#persist(id, step, control.signal);
    this.#steps.set(control, { id, ended });
    await ended;
    this.#steps.delete(control);
    if (this.#isClosed) throw new Error("The server is closing.");
  }

  async #persist(id: string, step: number, signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      try {
        const job = await this.#load(id);
        if (job) await (step < job.inputs.length ? this.#answer(job, step, signal) : this.#finish(job, signal));
        return;
      } catch (error) {
        if (signal.aborted) return;
        this.#loaded.delete(id);
        const problem = this.#problemOf(error);
        if (!PASSING_CODES.includes(problem.code)) await this.fail(id, problem).catch(() => {});
        await setTimeout(RETRY_PAUSE_MS, undefined, { signal, ref: false }).catch(() => {});
      }
    }
  }

  #problemOf(error: unknown): Problem {
    const { logger } = this.#services;
    if (error instanceof QuireError) {
      logger.warn({ code: error.code, cause: error.message }, "A job's step failed");
      return error;
    }
    logger.error({ stack: (error as Error).stack }, "A job failed");
    return { code: "MALFORMED", message: "The job met an unexpected error, which is in the server's log." };
  }

  #load(id: string): Promise<LoadedJob | undefined> {
    const read = async (): Promise<LoadedJob | undefined> => {
      if (!(await this.#store.isOpen(id))) return undefined;
      const order = await this.#store.order(id);
      return { id, inputs: order.inputs, run: this.#prepare(order) };
    };
    const job = this.#loaded.get(id) ?? read();
    this.#loaded.set(id, job);
    return job;
  }

  async #answer(job: LoadedJob, number: number, signal: AbortSignal): Promise<void> {
    const { id, inputs } = job;
    const pagesRead = new Set<string>();
    const report = (): unknown =>
      this.queue.note(id, [{ number, pages: pagesRead.size, outcome: "running" }]).catch(() => {});
    const timers = [
      setInterval(report, REPORT_INTERVAL_MS),
      setInterval(() => this.#isStillOpen(id).catch(() => {}), CHECK_INTERVAL_MS),
    ];
    const { mark, line } = await answerDocument(this.#services, job, { number, signal, pagesRead }).finally(() => {
      for (const timer of timers) clearInterval(timer);
    });
    if (!(await this.#keep(id, mark, line))) return;
    const { documentsDone } = await this.queue.note(id, [mark]);
    if (documentsDone === inputs.length) await this.queue.add(id, [inputs.length]);
  }

  /** Checks after writing, so that no answer is left behind by a job that ended meanwhile. */
  async #keep(id: string, mark: Mark, line: Uint8Array[]): Promise<boolean> {
    await this.#store.writeAnswer(id, mark, line);
    if (await this.#isStillOpen(id)) return true;
    await this.#store.removeAnswer(id, mark);
    return false;
  }

  async #finish(job: LoadedJob, signal: AbortSignal): Promise<void> {
    const { id, inputs } = job;
    const answers = await this.#store.answers(id);
    if (!(await this.#isStillOpen(id))) return;
    const answered = new Set(answers.map(({ number }) => number));
    const lost = inputs.findIndex((_, number) => !answered.has(number));
    if (lost >= 0) return this.#answer(job, lost, signal).then(() => this.#finish(job, signal));

    const lineOf = async (answer: StoredAnswer): Promise<Buffer> => {
      signal.throwIfAborted();
      const line = await this.#store.readAnswer(id, answer);
      if (line) return line;
      await this.#store.removeAnswer(id, answer);
      throw new QuireError("BUSY", "An answer was damaged, and is computed again.");
    };
    const result = await storeResult(this.#services, id, answers, lineOf);
    await this.#end(id, new Tally().add(answers), result.expiresAt);
  }

  async #end(id: string, progress: Progress, expiresAt?: string, problem?: Problem): Promise<void> {
    if (await this.#store.isOpen(id)) {
      const documentCount = (await this.#store.openJob(id))?.documentCount ?? progress.documentsDone;
      await this.#store.end({ id, state: problem ? "FAILED" : "DONE", documentCount, ...progress, problem, expiresAt });
    } else if (!(await this.#store.endedJob(id))) {
      // Deleted while its result was being written.
      await this.#store.delete(id);
    }
    this.#abandon(id);
    await this.#dropFromQueue(id);
  }

  async #isStillOpen(id: string): Promise<boolean> {
    if (await this.#store.isOpen(id)) return true;
    this.#abandon(id);
    await this.#dropFromQueue(id);
    return false;
  }

  /** Gives the ends of the steps that it stops. */
  #abandon(id: string): Promise<void>[] {
    this.#loaded.set(id, Promise.resolve(undefined));
    const steps = [...this.#steps].filter(([, step]) => step.id === id);
    for (const [control] of steps) control.abort();
    return steps.map(([, { ended }]) => ended);
  }

  /** What a queue that is down keeps of an ended job does no harm, and lapses. */
  #dropFromQueue(id: string): Promise<void> {
    return this.queue.drop(id).catch(() => {});
  }
}
