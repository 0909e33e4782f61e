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
/** A caller with a task this long is a slow one. While slow callers fill the pool, a spare worker serves the others. */
const SLOW_TASK_MS = 1000;
/** A worker that keeps this share of its memory limit from earlier tasks is bloated. */
const BLOATED_SHARE = 0.4;
/** A bloated or a spare worker ends once it has been idle this long. */
const SURPLUS_IDLE_MS = 10_000;
/** Background work waits for all other, but after this long without any it gets one task. */
const BACKGROUND_STARVED_MS = 2000;
/** A file filter enforces its own time limit; the pool steps in only if that fails. */
const FILTER_SLACK_SECONDS = 5;

/** Runs tasks in child processes, and replaces any that hangs, crashes or outgrows its memory. */
export class Pool {
  readonly size: number;
  readonly counters: Counters = zeroCounters();
  readonly #settings: ReaderSettings;
  readonly #logger: Logger;
  readonly #workers = new Set<WorkerProcess>();
  readonly #slowCallers = new WeakSet<AbortSignal>();
  readonly #exits = new Set<Promise<void>>();
  readonly #queue = new FairQueue();
  readonly #backgroundCallers = new WeakSet<AbortSignal>();
  readonly #backgroundQueue = new FairQueue();
  #backgroundRanAt = 0;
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

  queuedTasksOf(caller: AbortSignal): number {
    return this.#queueOf(caller).lengthOf(caller);
  }

  /** The caller's tasks give way to all others, and do not count towards the queue's limit. */
  putInBackground(caller: AbortSignal): void {
    this.#backgroundCallers.add(caller);
    this.#slowCallers.add(caller);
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
      this.#enqueue({ name, args, targets, caller, queuedAt, hasLostWorker: false, resolve, reject });
      this.#dispatch();
    }) as Promise<TaskResult<Name>>;
  }

  /** Makes every worker drop the documents whose keys start so. */
  release(keyPrefix: string): void {
    for (const worker of this.#workers) worker.release(keyPrefix);
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    for (const queue of [this.#queue, this.#backgroundQueue]) {
      for (let task = queue.take(); task; task = queue.take()) task.reject(shuttingDown());
    }
    for (const worker of this.#workers) this.#remove(worker)?.reject(shuttingDown());
    await Promise.all(this.#exits);
  }

  /** A caller is refused at its first task or not at all, so that no work is thrown away. */
  #admit(caller: AbortSignal): void {
    caller.throwIfAborted();
    if (this.#isClosed) throw shuttingDown();
    if (this.#admitted.has(caller)) return;
    const { limits } = this.#settings;
    if (this.#queue.callerCount >= limits.maxQueue && !this.#backgroundCallers.has(caller)) {
      throw new QuireError("BUSY", `The queue is at ${citeLimit(limits, "maxQueue")}. Try again shortly.`);
    }
    this.#admitted.add(caller);
    caller.addEventListener("abort", () => {
      for (const task of this.#queueOf(caller).remove(caller)) this.#cancel(task);
    });
  }

  #queueOf(caller: AbortSignal): FairQueue {
    return this.#backgroundCallers.has(caller) ? this.#backgroundQueue : this.#queue;
  }

  #enqueue(task: Task): void {
    this.#queueOf(task.caller).add(task);
  }

  #cancel(task: Task | undefined): void {
    this.counters.tasksCancelled++;
    task?.reject(task.caller.reason);
  }

  #dispatch(): void {
    while (!this.#isClosed) {
      const idle = [...this.#workers].filter(({ task }) => !task);
      const task = this.#nextTask(idle.length);
      if (!task) return;
      if (task.caller.aborted) this.#cancel(task);
      else this.#start(idle.find((worker) => worker.holds(task)) ?? idle[0] ?? this.#spawn(), task);
    }
  }

  #nextTask(idleCount: number): Task | undefined {
    const busy = [...this.#workers].flatMap(({ task }) => task ?? []);
    const isWorthSpawning = ({ queuedAt }: Task): boolean => performance.now() - queuedAt > SPAWN_AFTER_MS;
    if (busy.length < this.size) {
      const isStarved = performance.now() - this.#backgroundRanAt > BACKGROUND_STARVED_MS;
      const isBackgroundTurn = this.#queue.callerCount === 0 || (isStarved && this.#backgroundQueue.callerCount > 0);
      const queue = isBackgroundTurn ? this.#backgroundQueue : this.#queue;
      const hasWorker = idleCount > 0 || this.#workers.size === 0 || queue.heads().some(isWorthSpawning);
      return hasWorker ? queue.take() : undefined;
    }
    // Taking turns is not enough when tasks are long, and stopping one would waste what it has done.
    if (busy.length > this.size || !busy.every(({ caller }) => this.#slowCallers.has(caller))) return undefined;
    return this.#queue.take((task) => !this.#slowCallers.has(task.caller) && (idleCount > 0 || isWorthSpawning(task)));
  }

  #start(worker: WorkerProcess, task: Task): void {
    this.counters.tasksRun++;
    if (this.#backgroundCallers.has(task.caller)) this.#backgroundRanAt = performance.now();
    this.#watchdog ??= setInterval(() => this.#watch(), WATCH_INTERVAL_MS).unref();
    const busyCount = [...this.#workers].filter((other) => other.task).length;
    worker.start(task, busyCount >= this.size).catch((error: unknown) => {
      if (worker.task === task) worker.finish()?.reject(error);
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
    const task = worker.finish();
    if ("value" in outcome) task?.resolve(outcome.value);
    else if (task) {
      const { problem, detail } = outcome;
      if (detail) this.#logger.warn({ code: problem.code, stderr: detail }, "A file filter failed");
      // A reader remembers its failure, and these ones may pass.
      if (["BUSY", "TIMEOUT", "FILTER_FAILED"].includes(problem.code)) worker.release(task.targets[0].root.key);
      if (worker.isSpare && problem.code === "BUSY") this.#queueAsSlow(task);
      else task.reject(new QuireError(problem.code, problem.message));
    }
    // By then the caller has queued its next task on this document, which this worker has open.
    setImmediate(() => this.#dispatch());
  }

  #onExit(worker: WorkerProcess, signal: string | null): void {
    if (!this.#workers.has(worker)) return;
    this.#logger.warn({ workerPid: worker.pid, signal }, "A worker died");
    const task = this.#remove(worker);
    // V8 aborts when its heap is full.
    if (signal === "SIGABRT") this.#onOutOfMemory(worker, task);
    else if (task?.hasLostWorker) task.reject(new QuireError("MALFORMED", "Reading the document crashed two workers."));
    else if (task) this.#enqueue({ ...task, hasLostWorker: true });
    this.#dispatch();
  }

  /** Ends the worker and gives back its task. */
  #remove(worker: WorkerProcess): Task | undefined {
    if (!this.#isClosed) this.counters.workersLost++;
    return this.#retire(worker);
  }

  #retire(worker: WorkerProcess): Task | undefined {
    this.#workers.delete(worker);
    const task = worker.finish();
    worker.kill();
    return task;
  }

  #watch(): void {
    const surplus = [...this.#workers].filter((worker) => !worker.task && this.#isSurplus(worker));
    const busy = [...this.#workers].filter(({ task }) => task);
    if (busy.length + surplus.length === 0) {
      clearInterval(this.#watchdog);
      this.#watchdog = undefined;
    }
    const expired = surplus.find(({ idleSince }) => performance.now() - idleSince > SURPLUS_IDLE_MS);
    if (busy.some(({ task }) => task && this.#backgroundCallers.has(task.caller))) {
      this.#backgroundRanAt = performance.now();
      this.#keepSpareReady(busy);
      if (expired && this.#isBloated(expired.residentBytes)) this.#retire(expired);
    } else if (expired) this.#retire(expired);
    for (const worker of busy) {
      this.#checkTime(worker);
      void this.#checkMemory(worker);
    }
    this.#dispatch();
  }

  /** Long background tasks may fill the pool, since a request then finds the spare already started. */
  #keepSpareReady(busy: WorkerProcess[]): void {
    const isFull = busy.length === this.size && this.#workers.size === this.size;
    const areLong = busy.every(({ startedAt }) => performance.now() - startedAt > SPAWN_AFTER_MS);
    const hasRoom = !busy.every(({ residentBytes }) => this.#isBloated(residentBytes));
    if (isFull && areLong && hasRoom) this.#spawn().preload("pdf");
  }

  #isSurplus({ residentBytes }: WorkerProcess): boolean {
    return this.#workers.size > this.size || this.#isBloated(residentBytes);
  }

  #isBloated(bytes: number): boolean {
    return bytes > this.#settings.limits.maxWorkerBytes * BLOATED_SHARE;
  }

  #checkTime(worker: WorkerProcess): void {
    const { limits } = this.#settings;
    const elapsedMs = performance.now() - worker.startedAt;
    const limit = worker.filterJob ? "filterTimeoutSeconds" : "taskTimeoutSeconds";
    if (worker.task && elapsedMs > SLOW_TASK_MS) this.#slowCallers.add(worker.task.caller);
    if (worker.task?.caller.aborted && elapsedMs > ABANDONED_GRACE_MS) this.#cancel(this.#remove(worker));
    else if (elapsedMs > (limits[limit] + (worker.filterJob ? FILTER_SLACK_SECONDS : 0)) * 1000) {
      const message = `Reading the document took more seconds than ${citeLimit(limits, limit)}.`;
      this.#remove(worker)?.reject(new QuireError("TIMEOUT", message));
    }
  }

  async #checkMemory(worker: WorkerProcess): Promise<void> {
    const { task } = worker;
    const { maxWorkerBytes } = this.#settings.limits;
    worker.residentBytes = await residentBytes(worker.pid);
    if (!task || worker.task !== task) return;
    if (worker.residentBytes > maxWorkerBytes) this.#onOutOfMemory(worker, this.#remove(worker));
    else if (this.#workers.size > this.size) this.#keepSpareWithin(this.size * maxWorkerBytes);
    this.#dispatch();
  }

  /** The spare has no memory of its own, only what the others leave unused. */
  #keepSpareWithin(maxBytes: number): void {
    const workers = [...this.#workers];
    if (workers.reduce((sum, { residentBytes }) => sum + residentBytes, 0) <= maxBytes) return;
    const spare = workers.find(({ task }) => !task) ?? workers.sort((a, b) => b.startedAt - a.startedAt)[0];
    const task = this.#remove(spare);
    if (task) this.#queueAsSlow(task);
  }

  #queueAsSlow(task: Task): void {
    this.#slowCallers.add(task.caller);
    this.#enqueue(task);
  }

  /** A task is not blamed for what earlier ones left behind. */
  #onOutOfMemory({ inheritedBytes }: WorkerProcess, task: Task | undefined): void {
    if (task && this.#isBloated(inheritedBytes)) this.#enqueue(task);
    else task?.reject(limitExceeded(this.#settings.limits, "maxWorkerBytes", "The memory needed to read the document"));
  }
}

function shuttingDown(): QuireError {
  return new QuireError("BUSY", "The server is shutting down.");
}
