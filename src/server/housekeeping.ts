import type { Logger } from "../model/logger.ts";
import { messageOf } from "../model/problem.ts";

const INTERVAL_MS = 60_000;

/** Does the chores now and every minute, without keeping the process alive. Gives the function that stops it. */
export function startHousekeeping(chores: (() => Promise<void>)[], logger: Logger): () => void {
  let isStopped = false;
  let timer: NodeJS.Timeout | undefined;
  async function round(): Promise<void> {
    for (const chore of chores) {
      if (isStopped) return;
      await chore().catch((error: unknown) => logger.warn({ cause: messageOf(error) }, "The store was not tidied"));
    }
    timer = setTimeout(round, INTERVAL_MS).unref();
  }
  void round();
  return () => {
    isStopped = true;
    clearTimeout(timer);
  };
}
