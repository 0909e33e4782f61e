import { addCounters, type Counters, zeroCounters } from "../model/counters.ts";
import { citeLimit, limitExceeded } from "../model/limits.ts";
import type { Logger } from "../model/logger.ts";
import { QuireError } from "../model/problem.ts";
import type { ReaderSettings } from "../model/settings.ts";
import { FairQueue } from "./fair-queue.ts";
import type { Outcome, TaskArgs, TaskName, TaskResult } from "./messages.ts";
import { residentBytes } from "./resident-bytes.ts";
import type { Target, Task } from "./task.ts";
import { WorkerProcess } from "./worker-process.ts";

const WATCH_INTERVAL_MS = 50;
/** A shorter wait for a busy worker is quicker than starting another. */
const SPAWN_AFTER_MS = 100;
/** An abandoned task may run this long, since most end sooner than a new worker warms up. */
const ABANDONED_GRACE_MS = 500;
/** After waiting this long, a caller takes a worker from one who has them all. */
const STARVED_AFTER_MS = 1500;
/** A worker that keeps this share of its memory limit between tasks is replaced, lest the next task be blamed. */
const RETIRE_AT_SHARE = 0.6;
/** A file filter enforces its own time limit; the pool steps in only if that fails. */
const FILTER_SLACK_SECONDS = 5;

/** Runs tasks in child processes, and replaces any that hangs, crashes or outgrows its memory. */
export class Pool {
  readonly size: number;
  readonly counters: Counters = zeroCounters();
  readonly #settings: ReaderSettings;
  readonly #logger: Logger;
  readonly #workers = new Set<WorkerProcess>();
  readonly #retiring = new WeakSet<WorkerProcess>();
  readonly #exits = new Set<Promise<void>>();
  readonly #queue = new FairQueue();
  readonly #admitted = new WeakSet<AbortSignal>();
  #watchdog?: NodeJS.Timeout;
  #isClosed = false;

  constructor(size: number, settings: ReaderSettings, logger: Logger) {
    this.size = size;
    this.#settings = settings;
    this.#logger = logger;
  }

  get waitingCallers(): number {
    return this.#queue.callerCount;
  }

  get pids(): number[] {
    return [...this.#workers].flatMap(({ pid }) => pid ?? []);
  }

  /** Starts workers ahead of need, with the reader of one type loaded. */
  warmUp(type: string, count: number = this.size): void {
    while (this.#workers.size < Math.min(count, this.size)) this.#spawn().preload(type);
  }

  run<Name extends TaskName>(
    caller: AbortSignal,
    name: Name,
    args: TaskArgs<Name>,
    targets: Target[],
  ): Promise<TaskResult<Name>> {
    return new Promise<unknown>((resolve, reject) => {
      this.#admit(caller);
      const queuedAt = performance.now();
      this.#queue.add({ name, args, targets, caller, queuedAt, hasLostWorker: false, resolve, reject });
      this.#dispatch();
    }) as Promise<TaskResult<Name>>;
  }

  /** Makes every worker drop the documents whose keys start so. */
  release(keyPrefix: string): void {
    for (const worker of this.#workers) worker.release(keyPrefix);
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    for (let task = this.#queue.take(); task; task = this.#queue.take()) task.reject(shuttingDown());
    for (const worker of this.#workers) this.#remove(worker)?.reject(shuttingDown());
    await Promise.all(this.#exits);
  }

  /** A caller is refused at its first task or not at all, so that no work is thrown away. */
  #admit(caller: AbortSignal): void {
    caller.throwIfAborted();
    if (this.#isClosed) throw shuttingDown();
    if (this.#admitted.has(caller)) return;
    const { limits } = this.#settings;
    if (this.#queue.callerCount >= limits.maxQueue) {
      throw new QuireError("BUSY", `The queue is at ${citeLimit(limits, "maxQueue")}. Try again shortly.`);
    }
    this.#admitted.add(caller);
    caller.addEventListener("abort", () => {
      for (const task of this.#queue.remove(caller)) this.#cancel(task);
    });
  }

  #cancel(task: Task | undefined): void {
    this.counters.tasksCancelled++;
    task?.reject(task.caller.reason);
  }

  #dispatch(): void {
    while (!this.#isClosed) {
      const idle = [...this.#workers].filter(({ task }) => !task);
      const task = idle.length > 0 || this.#needsAnotherWorker() ? this.#queue.take() : undefined;
      if (!task) return;
      if (task.caller.aborted) this.#cancel(task);
      else this.#start(idle.find((worker) => worker.holds(task)) ?? idle[0] ?? this.#spawn(), task);
    }
  }

  #needsAnotherWorker(): boolean {
    if (this.#workers.size >= this.size) return false;
    return this.#workers.size === 0 || this.#callersWaiting(SPAWN_AFTER_MS).length > 0;
  }

  #callersWaiting(longerThanMs: number): AbortSignal[] {
    const longAgo = performance.now() - longerThanMs;
    return this.#queue.heads().flatMap(({ caller, queuedAt }) => (queuedAt < longAgo ? caller : []));
  }

  #start(worker: WorkerProcess, task: Task): void {
    this.counters.tasksRun++;
    this.#watchdog ??= setInterval(() => this.#watch(), WATCH_INTERVAL_MS).unref();
    worker.start(task).catch((error: unknown) => {
      worker.finish()?.reject(error);
      this.#dispatch();
    });
  }

  #spawn(): WorkerProcess {
    const worker = new WorkerProcess(this.#settings, {
      done: (...event) => this.#onDone(...event),
      exit: (...event) => this.#onExit(...event),
    });
    this.#workers.add(worker);
    this.#exits.add(worker.exited);
    void worker.exited.then(() => this.#exits.delete(worker.exited));
    return worker;
  }

  #onDone(worker: WorkerProcess, outcome: Outcome<unknown>, work: Counters): void {
    if (!this.#workers.has(worker)) return;
    addCounters(this.counters, work);
    const task = this.#retiring.has(worker) ? this.#remove(worker) : worker.finish();
    if ("value" in outcome) task?.resolve(outcome.value);
    else if (task) {
      const { problem, detail } = outcome;
      if (detail) this.#logger.warn({ code: problem.code, stderr: detail }, "A file filter failed");
      // A reader remembers its failure, and these ones may pass.
      if (["BUSY", "TIMEOUT", "FILTER_FAILED"].includes(problem.code)) worker.release(task.targets[0].root.key);
      task.reject(new QuireError(problem.code, problem.message));
    }
    // By then the caller has queued its next task on this document, which this worker has open.
    setImmediate(() => this.#dispatch());
  }

  #onExit(worker: WorkerProcess, signal: string | null): void {
    if (!this.#workers.has(worker)) return;
    this.#logger.warn({ workerPid: worker.pid, signal }, "A worker died");
    const task = this.#remove(worker);
    // V8 aborts when its heap is full.
    if (signal === "SIGABRT") task?.reject(this.#outOfMemory());
    else if (task?.hasLostWorker) task.reject(new QuireError("MALFORMED", "Reading the document crashed two workers."));
    else if (task) this.#queue.add({ ...task, hasLostWorker: true });
    this.#dispatch();
  }

  /** Ends the worker and gives back its task. */
  #remove(worker: WorkerProcess): Task | undefined {
    if (!this.#isClosed) this.counters.workersLost++;
    this.#workers.delete(worker);
    const task = worker.finish();
    worker.kill();
    return task;
  }

  #watch(): void {
    const busy = [...this.#workers].filter(({ task }) => task);
    if (busy.length === 0) {
      clearInterval(this.#watchdog);
      this.#watchdog = undefined;
    }
    for (const worker of busy) {
      this.#checkTime(worker);
      void this.#checkMemory(worker);
    }
    this.#relieveStarvedCaller();
    this.#dispatch();
  }

  #checkTime(worker: WorkerProcess): void {
    const { limits } = this.#settings;
    const elapsedMs = performance.now() - worker.startedAt;
    const limit = worker.filterJob ? "filterTimeoutSeconds" : "taskTimeoutSeconds";
    if (worker.task?.caller.aborted && elapsedMs > ABANDONED_GRACE_MS) this.#cancel(this.#remove(worker));
    else if (elapsedMs > (limits[limit] + (worker.filterJob ? FILTER_SLACK_SECONDS : 0)) * 1000) {
      const message = `Reading the document took more seconds than ${citeLimit(limits, limit)}.`;
      this.#remove(worker)?.reject(new QuireError("TIMEOUT", message));
    }
  }

  async #checkMemory(worker: WorkerProcess): Promise<void> {
    const { task } = worker;
    const share = (await residentBytes(worker.pid)) / this.#settings.limits.maxWorkerBytes;
    if (share > RETIRE_AT_SHARE) this.#retiring.add(worker);
    if (share <= 1 || !task || worker.task !== task) return;
    this.#remove(worker)?.reject(this.#outOfMemory());
    this.#dispatch();
  }

  /** Taking turns is not enough when one caller's tasks are long and fill every worker. */
  #relieveStarvedCaller(): void {
    const [newest, ...others] = [...this.#workers].sort((a, b) => b.startedAt - a.startedAt);
    const hog = newest?.task?.caller;
    if (!hog || others.length === 0 || others.some(({ task }) => task?.caller !== hog)) return;
    const isLong = performance.now() - newest.startedAt > STARVED_AFTER_MS;
    if (!isLong || this.#callersWaiting(STARVED_AFTER_MS).every((caller) => caller === hog)) return;
    const displaced = this.#remove(newest) as Task;
    for (const task of [displaced, ...this.#queue.remove(hog)]) this.#queue.add(task);
  }

  #outOfMemory(): QuireError {
    return limitExceeded(this.#settings.limits, "maxWorkerBytes", "The memory needed to read the document");
  }
}

function shuttingDown(): QuireError {
  return new QuireError("BUSY", "The server is shutting down.");
}
