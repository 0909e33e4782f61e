import type { Mark, Progress } from "./job.ts";
import { JOBS_AT_ONCE, type JobQueue, type Work } from "./queue.ts";
import { Tally } from "./tally.ts";

interface Lane {
  /** The next one last. */
  waiting: number[];
  running: Set<number>;
}

/** The queue of a server that shares its jobs with no other. */
export class LocalQueue implements JobQueue {
  readonly #work: Work;
  readonly #concurrency: number;
  /** Oldest first. */
  readonly #lanes = new Map<string, Lane>();
  readonly #tallies = new Map<string, Tally>();
  readonly #steps = new Set<Promise<void>>();
  #isClosed = false;

  constructor(work: Work, concurrency: number) {
    this.#work = work;
    this.#concurrency = concurrency;
  }

  async check(): Promise<void> {}

  async add(jobId: string, steps: number[]): Promise<void> {
    const lane = this.#lanes.get(jobId) ?? { waiting: [], running: new Set() };
    const fresh = steps.filter((step) => !lane.running.has(step));
    lane.waiting = [...new Set(lane.waiting.concat(fresh))].sort((a, b) => b - a);
    this.#lanes.set(jobId, lane);
    this.#handOut();
  }

  async note(jobId: string, marks: Mark[]): Promise<Progress> {
    const tally = this.#tallies.get(jobId) ?? new Tally();
    this.#tallies.set(jobId, tally);
    return tally.add(marks);
  }

  async progress(jobId: string): Promise<Progress | undefined> {
    return this.#tallies.get(jobId)?.add([]);
  }

  async drop(jobId: string): Promise<void> {
    this.#lanes.delete(jobId);
    this.#tallies.delete(jobId);
  }

  async isIdle(): Promise<boolean> {
    return this.#steps.size === 0;
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all(this.#steps);
  }

  #handOut(): void {
    while (!this.#isClosed && this.#steps.size < this.#concurrency) {
      const inTurn = [...this.#lanes].filter(([, { waiting }]) => waiting.length > 0).slice(0, JOBS_AT_ONCE);
      if (inTurn.length === 0) return;
      const [jobId, lane] = inTurn.reduce((a, b) => (b[1].running.size < a[1].running.size ? b : a));
      const step = lane.waiting.pop() as number;
      lane.running.add(step);
      const onEnd = (): void => {
        lane.running.delete(step);
        this.#steps.delete(done);
        this.#handOut();
      };
      const done: Promise<void> = this.#work(jobId, step).then(onEnd, onEnd);
      this.#steps.add(done);
    }
  }
}
