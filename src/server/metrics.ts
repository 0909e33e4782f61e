import { Counter, Gauge, Histogram, Registry } from "prom-client";
import type { Services } from "../documents/services.ts";
import { COUNTERS, type Counters } from "../model/counters.ts";
import { residentBytes } from "../workers/resident-bytes.ts";

const DURATION_BUCKETS_SECONDS = [0.005, 0.025, 0.1, 0.25, 1, 2.5, 10, 30];

export class Metrics {
  readonly registry = new Registry();
  readonly requests = new Histogram({
    name: "quire_request_duration_seconds",
    help: "Time until a response starts",
    labelNames: ["route", "status"],
    buckets: DURATION_BUCKETS_SECONDS,
    registers: [this.registry],
  });
  readonly errors = new Counter({
    name: "quire_errors_total",
    help: "GraphQL responses that held an error, by its code",
    labelNames: ["code"],
    registers: [this.registry],
  });

  constructor({ pool, cache, held }: Services) {
    for (const name of Object.keys(COUNTERS) as (keyof Counters)[]) {
      const snakeCase = name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
      this.#sample(Counter, `${snakeCase}_total`, COUNTERS[name], () => pool.counters[name]);
    }
    this.#sample(Gauge, "workers", "Worker processes", () => pool.pids.length);
    this.#sample(Gauge, "queued_requests", "Requests that wait for a worker", () => pool.waitingCallers);
    this.#sample(Gauge, "cache_bytes", "Cached results and held documents", () => cache.bytes + held.bytes);
    this.#sample(Gauge, "resident_memory_bytes", "Of the server and its workers", async () => {
      const workers = await Promise.all(pool.pids.map(residentBytes));
      return workers.reduce((sum, bytes) => sum + bytes, process.memoryUsage.rss());
    });
  }

  /** A metric whose value is kept elsewhere, and read at each scrape. */
  #sample(Kind: typeof Counter | typeof Gauge, name: string, help: string, read: () => number | Promise<number>): void {
    const metric: Counter | Gauge = new Kind({
      name: `quire_${name}`,
      help,
      registers: [this.registry],
      async collect() {
        const value = await read();
        metric.reset();
        metric.inc(value);
      },
    });
  }
}
