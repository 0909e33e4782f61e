import DataLoader from "dataloader";
import type { ViewOrder } from "../workers/child/write-views.ts";
import type { Outcome } from "../workers/messages.ts";
import { fromOutcome } from "../workers/outcome.ts";
import type { Target } from "../workers/task.ts";
import type { Session } from "./session.ts";

/** The orders of one task. Each names its pages, so more would make the message slow to send. */
const MAX_BATCH_ORDERS = 200;

interface Waiting {
  order: ViewOrder;
  resolve(outcome: Outcome<unknown>): void;
  reject(error: unknown): void;
}

export type ViewLoader = (order: ViewOrder) => Promise<unknown>;

/** Gathers what a query wants written from one document, so that a worker builds each tree once. */
export function viewLoader(session: Session, target: Target): ViewLoader {
  /** A worker hands back what it had no time for, and each answer goes on as it comes. */
  async function run(waiting: Waiting[]): Promise<void> {
    try {
      const outcomes = await session.services.pool.run(
        session.signal,
        "views",
        waiting.map(({ order }) => order),
        [target],
      );
      for (const [index, outcome] of outcomes.entries()) waiting[index].resolve(outcome);
      if (outcomes.length < waiting.length) void run(waiting.slice(outcomes.length));
    } catch (error) {
      for (const { reject } of waiting) reject(error);
    }
  }
  const loader = new DataLoader<Waiting, unknown>(
    async (batch) => {
      void run([...batch]);
      return [...batch];
    },
    { cache: false, maxBatchSize: MAX_BATCH_ORDERS },
  );
  return async (order) =>
    fromOutcome(await new Promise<Outcome<unknown>>((resolve, reject) => loader.load({ order, resolve, reject })));
}
