import DataLoader from "dataloader";
import type { ViewOrder } from "../workers/child/write-views.ts";
import type { Outcome } from "../workers/messages.ts";
import { fromOutcome } from "../workers/outcome.ts";
import type { Target } from "../workers/task.ts";
import type { Session } from "./session.ts";

/** The orders of one task. Each names its pages, so more would make the message slow to send. */
const MAX_BATCH_ORDERS = 200;

export type ViewLoader = (order: ViewOrder) => Promise<unknown>;

/** Gathers what a query wants written from one document, so that a worker builds each tree once. */
export function viewLoader(session: Session, target: Target): ViewLoader {
  async function run(orders: readonly ViewOrder[]): Promise<Outcome<unknown>[]> {
    const outcomes = await session.services.pool.run(session.signal, "views", [...orders], [target]);
    const rest = outcomes.length < orders.length ? await run(orders.slice(outcomes.length)) : [];
    return [...outcomes, ...rest];
  }
  const loader = new DataLoader<ViewOrder, Outcome<unknown>>(run, { cache: false, maxBatchSize: MAX_BATCH_ORDERS });
  return async (order) => fromOutcome(await loader.load(order));
}
