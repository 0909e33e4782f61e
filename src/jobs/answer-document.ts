import { setTimeout } from "node:timers/promises";
import { ResultCache } from "../documents/result-cache.ts";
import type { Services } from "../documents/services.ts";
import { Session } from "../documents/session.ts";
import type { Input, Mark, Prepare } from "./job.ts";
import { idFrom } from "./job-store.ts";

/** Each document has a cache of its own, so that a job neither grows with its files nor pushes out others' results. */
const DOCUMENT_CACHE_BYTES = 32 * 1024 * 1024;
const BUSY_TRIES = 3;
const BUSY_PAUSE_MS = 1000;

/** A job that this process works on. */
export interface LoadedJob {
  id: string;
  inputs: Input[];
  run: ReturnType<Prepare>;
}

interface DocumentRun {
  number: number;
  signal: AbortSignal;
  /** Gets each page once it has been read. */
  pagesRead: Set<string>;
}

/** The document's line of the result. */
export async function answerDocument(
  services: Services,
  job: LoadedJob,
  { number, signal, pagesRead }: DocumentRun,
): Promise<{ mark: Mark; line: Uint8Array[] }> {
  for (let tries = 1; ; tries++) {
    let storedCount = 0;
    const background = { pagesRead, nextStoredId: () => idFrom(job.id, "output", number, storedCount++) };
    const session = new Session({ ...services, cache: new ResultCache(DOCUMENT_CACHE_BYTES) }, signal, background);
    const { pieces, codes } = await job.run(session, job.inputs[number]).finally(() => session.end());
    // What a stopped run answers is not the document's answer.
    signal.throwIfAborted();
    if (tries === BUSY_TRIES || !codes.includes("BUSY")) {
      return {
        mark: { number, pages: pagesRead.size, outcome: codes.length > 0 ? "failed" : "answered" },
        line: pieces,
      };
    }
    await setTimeout(BUSY_PAUSE_MS, undefined, { signal });
  }
}
