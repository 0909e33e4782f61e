import type { Services } from "../documents/services.ts";
import { QuireError } from "../model/problem.ts";
import { sha256Of } from "../model/sha256.ts";
import { LocalQueue } from "./local-queue.ts";
import type { JobQueue, Work } from "./queue.ts";

/** More than one, so that a worker has its next document while the last one's answer is written. */
const DOCUMENTS_PER_WORKER = 3;
const NAME_HASH_LENGTH = 12;

export interface QueueOptions {
  /** `redis://host:port`, through which replicas share their jobs' documents. It needs `store`. */
  queue?: string;
  store?: string;
}

/** BullMQ is loaded only for a server that names a Redis. */
export async function queueOpener(
  { pool, logger, folder }: Services,
  { queue: url, store }: QueueOptions,
): Promise<(work: Work) => JobQueue> {
  const concurrency = pool.size * DOCUMENTS_PER_WORKER;
  if (url === undefined) return (work) => new LocalQueue(work, concurrency);
  // Given no host, the client would pick one of its own.
  if (!/^rediss?:\/\//.test(url) || !URL.canParse(url) || !new URL(url).hostname) {
    throw new QuireError("BAD_INPUT", "--queue must be redis://host:port or rediss://host:port.");
  }
  if (!store) throw new QuireError("BAD_INPUT", "--queue needs a store that the replicas share: give --store.");
  const { RedisQueue } = await import("./redis-queue.ts");
  const deployment = Buffer.from(JSON.stringify([store.replace(/\/+$/, ""), folder?.root]));
  const name = `quire-${sha256Of(deployment).slice(0, NAME_HASH_LENGTH)}`;
  return (work) => new RedisQueue(work, { url, name, concurrency, logger });
}
