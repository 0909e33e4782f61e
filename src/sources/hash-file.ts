import { createHash } from "node:crypto";
import type { BigIntStats } from "node:fs";
import { LRUCache } from "lru-cache";
import pLimit from "p-limit";
import { type FileVersion, readVersion } from "../workers/file-version.ts";

const CHUNK_BYTES = 1024 * 1024;
const CONCURRENT_READS = 4;
const REMEMBERED_VERSIONS = 10_000;
/** Two writes this close together can leave the same timestamp, by whether the file system keeps fractions. */
const CLOCK_TICK_MS = { fine: 50, wholeSeconds: 2000 };

const hashesByVersion = new LRUCache<string, Promise<string>>({ max: REMEMBERED_VERSIONS });
const inTurn = pLimit(CONCURRENT_READS);

export async function hashFile(version: FileVersion, stats: BigIntStats): Promise<string> {
  const key = `${version.stamp}:${version.start}`;
  // A failure may be about the path that another caller used.
  const pending = hashesByVersion.get(key);
  const known = pending && (await pending.catch(() => undefined));
  if (known) return known;
  const tick = stats.ctimeNs % 1_000_000_000n === 0n ? CLOCK_TICK_MS.wholeSeconds : CLOCK_TICK_MS.fine;
  const isSettled = Date.now() - Number(stats.ctimeMs) > tick;
  const hash = inTurn(() => hashPieces(readVersion(version, { chunkBytes: CHUNK_BYTES })));
  if (isSettled) hashesByVersion.set(key, hash);
  return hash;
}

export async function hashPieces(pieces: AsyncIterable<Uint8Array>): Promise<string> {
  const hash = createHash("sha256");
  for await (const piece of pieces) hash.update(piece);
  return hash.digest("hex");
}
