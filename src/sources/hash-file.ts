import { createHash } from "node:crypto";
import { type BigIntStats, readSync } from "node:fs";
import { setImmediate } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import pLimit from "p-limit";
import { type FileVersion, readVersion } from "../workers/file-version.ts";

const CHUNK_BYTES = 1024 * 1024;
const CONCURRENT_READS = 4;
const REMEMBERED_VERSIONS = 10_000;
/** Two writes this close together can leave the same timestamp, by whether the file system keeps fractions. */
const CLOCK_TICK_MS = { fine: 50, wholeSeconds: 2000 };

const hashesByStamp = new LRUCache<string, string>({ max: REMEMBERED_VERSIONS });
const inTurn = pLimit(CONCURRENT_READS);

export async function hashFile(version: FileVersion, stats: BigIntStats): Promise<string> {
  const known = hashesByStamp.get(version.stamp);
  if (known) return known;
  const tick = stats.ctimeNs % 1_000_000_000n === 0n ? CLOCK_TICK_MS.wholeSeconds : CLOCK_TICK_MS.fine;
  const isSettled = Date.now() - Number(stats.ctimeMs) > tick;
  const hash = await inTurn(() => readVersion(version, (file) => hashChunks(file, Number(stats.size))));
  if (isSettled) hashesByStamp.set(version.stamp, hash);
  return hash;
}

async function hashChunks(file: number, size: number): Promise<string> {
  const hash = createHash("sha256");
  const chunk = Buffer.allocUnsafe(Math.min(size, CHUNK_BYTES));
  for (let position = 0; position < size; ) {
    if (position > 0) await setImmediate();
    const bytesRead = readSync(file, chunk, { position });
    if (bytesRead === 0) break;
    hash.update(chunk.subarray(0, bytesRead));
    position += bytesRead;
  }
  return hash.digest("hex");
}
