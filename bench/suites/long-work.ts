import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Job } from "../../src/jobs/job.ts";
import { DEFAULT_LIMITS } from "../../src/model/limits.ts";
import { residentBytes } from "../../src/workers/resident-bytes.ts";
import { usableCores } from "../../src/workers/usable-cores.ts";
import { startRedis } from "../../test/system/redis.ts";
import { startSeaweed } from "../../test/system/seaweed.ts";
import { makeBook } from "../inputs/big.ts";
import { placeCopies, samplesIn } from "../inputs/copies.ts";
import { makeScan } from "../inputs/pdf.ts";
import { median, percentile, printHead, printRow, sampleDuring, timeMs } from "../measure.ts";
import { MIB, memoryMib, sum } from "../processes.ts";
import { CLI, checked, FOLDER, jsonBody, ofDocument, place, type Server, withServer } from "../server.ts";

const POLL_MS = 100;
const REQUEST_PAUSE_MS = 500;
const BOOK_PAGES = 1000;
const KEEPING = { QUIRE_KEPT_BYTES: String(DEFAULT_LIMITS.keptBytes) };

interface Sizes {
  files: number;
  scanPages: number;
  pdfs: number;
  replicas: boolean;
}

export async function measureLongWork(folder: string | undefined, sizes: Sizes): Promise<void> {
  const samples = samplesIn(folder);
  if (sizes.files > 0) {
    placeCopies("mixed", samples, sizes.files);
    await measureMixed(sizes);
  }
  if (sizes.scanPages > 0) await measureScan(sizes.scanPages);
  if (sizes.pdfs > 0) {
    placeCopies(
      "pdfs",
      samples.filter(({ name }) => name.endsWith(".pdf")),
      sizes.pdfs,
    );
    await measureSearch(sizes.pdfs);
  }
}

async function ask<Value>({ send }: Server, query: string, variables?: object): Promise<Value> {
  return Object.values(checked(await send(jsonBody(query, variables))).data as object)[0];
}

/** From its start until its result is there. */
async function runJob(
  server: Server,
  glob: string,
  operation: string,
  onProgress?: (job: Job) => unknown,
): Promise<Job & { seconds: number }> {
  const FIELDS = "id state documentCount documentsDone documentsFailed pagesDone problem { message }";
  const start = performance.now();
  const mutation = `mutation ($glob: String, $operation: String!) { startJob(glob: $glob, operation: $operation) { ${FIELDS} } }`;
  let job = await ask<Job>(server, mutation, { glob, operation });
  while (job.state !== "DONE") {
    if (job.problem) throw new Error(job.problem.message);
    await sleep(POLL_MS);
    job = await ask<Job>(server, `{ job(id: "${job.id}") { ${FIELDS} } }`);
    await onProgress?.(job);
  }
  return { ...job, seconds: (performance.now() - start) / 1000 };
}

async function measureMixed({ files, replicas }: Sizes): Promise<void> {
  printHead(
    `Markdown of ${files} mixed files, without OCR`,
    "Seconds",
    "Documents a second",
    "With errors",
    "MiB at the start, at a tenth, at half and at the end",
    "Of that, without workers",
  );
  const start = performance.now();
  const args = ["extract", join(FOLDER, "mixed"), "--to", "markdown", "--ocr", "off"];
  const extract = spawn(process.execPath, [CLI, ...args], { stdio: ["ignore", "ignore", "pipe"] });
  const [complaints] = await Promise.all([extract.stderr.toArray(), once(extract, "close")]);
  const seconds = (performance.now() - start) / 1000;
  const failed = new Set(
    Buffer.concat(complaints)
      .toString()
      .match(/^quire: [^:]+/gm),
  ).size;
  printRow("`quire extract`", seconds, files / seconds, failed, "", "");

  await withServer((server) => printJob("A job", [server]));
  if (replicas) await withReplicas((servers) => printJob("A job on two replicas, with S3 and Redis", servers));
}

async function printJob(title: string, servers: Server[]): Promise<void> {
  const total = async (measure: (pid: number) => Promise<number>): Promise<number> =>
    Math.round(sum(await Promise.all(servers.map(({ pid }) => measure(pid)))));
  const memory: number[][] = [];
  const sample = async (): Promise<unknown> =>
    memory.push([await total(memoryMib), await total(async (pid) => (await residentBytes(pid)) / MIB)]);
  await sample();
  const shares = [0.1, 0.5];
  const job = await runJob(servers[0], "mixed/*", ofDocument("markdown"), async ({ documentsDone, documentCount }) => {
    for (; documentsDone / documentCount >= shares[0]; shares.shift()) await sample();
  });
  await sample();
  const [all, own] = [0, 1].map((column) => memory.map((row) => row[column]).join(", "));
  printRow(title, job.seconds, job.documentCount / job.seconds, job.documentsFailed, all, own);
}

/** They share this machine's cores with each other, and with their store and queue. */
async function withReplicas(use: (servers: Server[]) => Promise<void>): Promise<void> {
  const redis = await startRedis();
  try {
    const { s3, stop } = await startSeaweed();
    const env = {
      QUIRE_STORE: "s3://quire/bench",
      QUIRE_QUEUE: redis.url,
      QUIRE_WORKERS: String(Math.ceil(usableCores() / 2)),
      AWS_ENDPOINT_URL_S3: s3.endpoint,
      AWS_ACCESS_KEY_ID: s3.accessKeyId,
      AWS_SECRET_ACCESS_KEY: s3.secretAccessKey,
      AWS_EC2_METADATA_DISABLED: "true",
    };
    await withServer((first) => withServer((second) => use([first, second]), env), env).finally(stop);
  } finally {
    await redis.stop();
  }
}

async function measureScan(pageCount: number): Promise<void> {
  place({ name: "scan.pdf", bytes: await makeScan(pageCount) });
  const source = { path: place({ name: "book.pdf", bytes: makeBook(BOOK_PAGES) }) };
  printHead(
    `A job on a scan of ${pageCount} pages`,
    "Seconds",
    "Pages recognized",
    "An unread page's `text` meanwhile: median ms",
    "95th percentile",
    "Requests",
  );
  for (const title of ["First", "After a restart"]) {
    await withServer(async (server) => {
      let number = 0;
      const readPage = (): Promise<number> =>
        timeMs(() =>
          ask(server, ofDocument(`page(number: ${(number++ % BOOK_PAGES) + 1}) { text }`, "AUTO"), { source }),
        );
      const running = runJob(server, "scan.pdf", ofDocument("text", "AUTO"));
      const waits = title === "First" ? await sampleDuring(running, REQUEST_PAUSE_MS, readPage) : [];
      const { seconds, documentsFailed, pagesDone } = await running;
      if (documentsFailed > 0 || pagesDone !== pageCount) throw new Error("The scan was not read.");
      const metrics = await (await fetch(new URL("/metrics", server.url))).text();
      const recognized = Number(/^quire_pages_recognized_total (\d+)/m.exec(metrics)?.[1]);
      const latency = waits.length > 0 ? [median(waits), percentile(waits, 0.95), waits.length] : ["", "", ""];
      printRow(title, seconds, recognized, ...latency);
    }, KEEPING);
  }
}

async function measureSearch(count: number): Promise<void> {
  printHead(`Search of ${count} PDFs, without OCR`, "Cold: ms", "Warm: ms", "Hits");
  for (const [title, word] of [
    ["A word that none has", "zyzzogeton"],
    ["The first 100 hits of a common word", "the"],
  ]) {
    await withServer(async (server) => {
      let hits: unknown[] = [];
      const search = async (): Promise<void> => {
        hits = await ask(server, `{ search(query: "${word}", glob: "pdfs/*", ocr: OFF) { context } }`);
      };
      printRow(title, await timeMs(search), await timeMs(search), hits.length);
    });
  }
}
