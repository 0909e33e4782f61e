import { setTimeout } from "node:timers/promises";
import { Queue, WaitingError, Worker } from "bullmq";
import { Redis } from "ioredis";
import type { Logger } from "../model/logger.ts";
import { messageOf, QuireError } from "../model/problem.ts";
import type { Mark, Progress } from "./job.ts";
import { LONGEST_JOB_SECONDS } from "./job-store.ts";
import type { JobQueue, Work } from "./queue.ts";

/** A dead replica's documents go to the others once their locks have lapsed and been checked. */
const LOCK_MS = 10_000;
const LOCK_CHECK_MS = 2000;
const COMMAND_TIMEOUT_MS = 5000;
const CLOSE_TIMEOUT_MS = 3000;
const WARNING_INTERVAL_MS = 60_000;
const ITEMS_PER_COMMAND = 1000;
const TOTALS = ["done", "failed", "pages"];

/** What `Tally` does, atomically. A document's field holds its pages so far, or -1 once it is answered. */
const NOTE_SCRIPT = `
  for at = 2, #ARGV, 3 do
    local number, pages, outcome = ARGV[at], tonumber(ARGV[at + 1]), ARGV[at + 2]
    local before = tonumber(redis.call("HGET", KEYS[1], number) or 0)
    if before >= 0 then
      redis.call("HINCRBY", KEYS[1], "pages", math.max(0, pages - before))
      redis.call("HINCRBY", KEYS[1], "done", outcome ~= "running" and 1 or 0)
      redis.call("HINCRBY", KEYS[1], "failed", outcome == "failed" and 1 or 0)
      redis.call("HSET", KEYS[1], number, outcome == "running" and math.max(pages, before) or -1)
    end
  end
  redis.call("EXPIRE", KEYS[1], ARGV[1])
  return redis.call("HMGET", KEYS[1], "done", "failed", "pages")`;

interface RedisQueueOptions {
  url: string;
  /** The same for all replicas, and for no other deployment on this Redis. */
  name: string;
  concurrency: number;
  logger: Logger;
}

/** The queue that replicas share. Redis gets job ids and numbers, and nothing of any document. */
export class RedisQueue implements JobQueue {
  readonly #name: string;
  readonly #redis: Redis;
  readonly #workerRedis: Redis;
  readonly #queue: Queue<number>;
  readonly #worker: Worker<number>;

  constructor(work: Work, { url, name, concurrency, logger }: RedisQueueOptions) {
    this.#name = name;
    // A caller is told when Redis is down, while the worker waits for it to come back.
    this.#redis = new Redis(url, { maxRetriesPerRequest: 1, commandTimeout: COMMAND_TIMEOUT_MS });
    this.#workerRedis = new Redis(url, { maxRetriesPerRequest: null });
    this.#queue = new Queue(name, { connection: this.#redis });
    this.#worker = new Worker<number>(
      name,
      (item, token) =>
        work(item.name, item.data).catch(async () => {
          await item.moveToWait(token);
          throw new WaitingError();
        }),
      {
        connection: this.#workerRedis,
        concurrency,
        lockDuration: LOCK_MS,
        stalledInterval: LOCK_CHECK_MS,
        // Documents are read in child processes, so a replica's death is never a document's fault.
        maxStalledCount: Number.MAX_SAFE_INTEGER,
      },
    );
    let warnedAt = -Infinity;
    const warn = (error: Error): void => {
      if (performance.now() - warnedAt < WARNING_INTERVAL_MS) return;
      warnedAt = performance.now();
      logger.warn({ cause: messageOf(error) }, "The job queue cannot be reached");
    };
    for (const redis of [this.#redis, this.#workerRedis]) redis.on("error", warn);
    this.#queue.on("error", warn);
    this.#worker.on("error", warn);
  }

  async check(): Promise<void> {
    await coded(this.#redis.ping());
  }

  async add(jobId: string, steps: number[]): Promise<void> {
    for (const part of inParts(steps)) {
      const items = part.map((step) => ({
        name: jobId,
        data: step,
        opts: { jobId: `${jobId}-${step}`, removeOnComplete: true, removeOnFail: true },
      }));
      await coded(this.#queue.addBulk(items));
    }
  }

  async note(jobId: string, marks: Mark[]): Promise<Progress> {
    let totals: unknown = [];
    for (const part of inParts(marks)) {
      const values = part.flatMap(({ number, pages, outcome }) => [number, pages, outcome]);
      totals = await coded(this.#redis.eval(NOTE_SCRIPT, 1, this.#keyOf(jobId), LONGEST_JOB_SECONDS, ...values));
    }
    return asProgress(totals as string[]);
  }

  async progress(jobId: string): Promise<Progress | undefined> {
    const totals = await coded(this.#redis.hmget(this.#keyOf(jobId), ...TOTALS));
    return totals[0] === null ? undefined : asProgress(totals);
  }

  /** Its waiting steps find that the job is no longer open. */
  async drop(jobId: string): Promise<void> {
    await coded(this.#redis.del(this.#keyOf(jobId)));
  }

  async isIdle(): Promise<boolean> {
    await this.check();
    return (await coded(this.#queue.getJobCountByTypes("waiting", "active"))) === 0;
  }

  async close(): Promise<void> {
    // Closing waits for a Redis that is down.
    await Promise.race([this.#worker.close(), setTimeout(CLOSE_TIMEOUT_MS, undefined, { ref: false })]);
    this.#redis.disconnect();
    this.#workerRedis.disconnect();
  }

  #keyOf(jobId: string): string {
    return `${this.#name}:progress:${jobId}`;
  }
}

function* inParts<Item>(items: Item[]): Generator<Item[]> {
  for (let at = 0; at < items.length; at += ITEMS_PER_COMMAND) yield items.slice(at, at + ITEMS_PER_COMMAND);
}

function asProgress([done, failed, pages]: (string | null)[]): Progress {
  return { documentsDone: Number(done ?? 0), documentsFailed: Number(failed ?? 0), pagesDone: Number(pages ?? 0) };
}

function coded<Result>(command: Promise<Result>): Promise<Result> {
  return command.catch((cause: unknown) => {
    throw new QuireError("FETCH_FAILED", `The job queue's Redis cannot be used (${messageOf(cause)}). See --queue.`, {
      cause,
    });
  });
}
