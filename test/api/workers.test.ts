import { expect, test, vi } from "vitest";
import { book } from "../support/book.ts";
import { isRunning } from "../support/is-running.ts";
import { codesOf, startServer } from "../support/server.ts";
import { tempFolder } from "../support/temp-folder.ts";

const folder = tempFolder({ "long.pdf": await book(300), "short.pdf": await book(1) });
const of = (path, fields) => `{ document(source: { path: "${path}" }) { ${fields} } }`;
const until = (isMet) => vi.waitUntil(isMet, { timeout: 60_000, interval: 10 });
const SHORT_TEXT = { document: { text: "Leaf 1 of the book" } };

/** A stopped process is a hang that ends when the test says so. */
async function serverWithStoppedWorkers(options = {}) {
  const server = await startServer({ folder, ...options });
  const { pool } = server.services;
  pool.warmUp("pdf");
  const { pids } = pool;
  const signal = (name) => {
    for (const pid of pids) process.kill(pid, name);
  };
  signal("SIGSTOP");
  return { ...server, pool, pids, signal };
}

test("a worker that hangs is killed and replaced", async () => {
  const { ask, data, pids, services } = await serverWithStoppedWorkers({ limits: { taskTimeoutSeconds: 0.2 } });
  expect((await ask(of("short.pdf", "text"))).errors).toMatchObject([
    { message: expect.stringContaining("--task-timeout-seconds"), extensions: { code: "TIMEOUT" } },
  ]);
  await until(() => !isRunning(pids[0]));
  services.limits.taskTimeoutSeconds = 60;
  expect(await data(of("short.pdf", "text"))).toEqual(SHORT_TEXT);
});

test("the task of a worker that dies runs again", async () => {
  const { data, counters, signal } = await serverWithStoppedWorkers();
  const answer = data(of("short.pdf", "text"));
  await until(() => counters.tasksRun === 1);
  signal("SIGKILL");
  expect(await answer).toEqual(SHORT_TEXT);
  expect(counters.workersLost).toBe(1);
});

test("a worker over its memory limit is killed and replaced", async () => {
  const { ask, data, services } = await serverWithStoppedWorkers();
  services.limits.maxWorkerBytes = 1;
  expect((await ask(of("short.pdf", "text"))).errors).toMatchObject([
    { message: expect.stringContaining("--max-worker-bytes"), extensions: { code: "LIMIT_EXCEEDED" } },
  ]);
  services.limits.maxWorkerBytes = 2 ** 30;
  expect(await data(of("short.pdf", "text"))).toEqual(SHORT_TEXT);
});

test("a client that leaves stops its queued and its running work", async () => {
  const { post, data, counters, services } = await startServer({ folder });
  await data(of("long.pdf", "pageCount"));
  const [pid] = services.pool.pids;
  process.kill(pid, "SIGSTOP");
  const client = new AbortController();
  const answer = post(of("long.pdf", "text"), {}, { signal: client.signal });
  await until(() => services.pool.waitingCallers === 1);
  client.abort();
  await expect(answer).rejects.toThrow();
  await until(() => !isRunning(pid));
  expect(await data(of("short.pdf", "text"))).toEqual(SHORT_TEXT);
  expect(counters.pagesExtracted).toBe(1);
  expect(counters.tasksCancelled).toBeGreaterThan(10);
});

test("beyond the queue's bound the answer is BUSY, and those let in still finish", async () => {
  const { ask, data, pool, counters, signal } = await serverWithStoppedWorkers({ limits: { maxQueue: 1 } });
  const running = data(of("short.pdf", "text"));
  await until(() => counters.tasksRun === 1);
  const waiting = data(of("long.pdf", "pageCount"));
  await until(() => pool.waitingCallers === 1);
  expect(codesOf(await ask(of("long.pdf", "text")))).toEqual(["BUSY"]);
  signal("SIGCONT");
  expect(await Promise.all([running, waiting])).toEqual([SHORT_TEXT, { document: { pageCount: 300 } }]);
});

test("one page does not wait for another caller's three hundred", async () => {
  const { data, counters, services } = await startServer({ folder });
  await data(of("long.pdf", "pageCount"));
  const { pool } = services;
  process.kill(pool.pids[0], "SIGSTOP");
  const long = data(of("long.pdf", "text"));
  await until(() => pool.waitingCallers === 1);
  const short = data(of("short.pdf", "text")).then(() => counters.pagesExtracted);
  await until(() => pool.waitingCallers === 2);
  process.kill(pool.pids[0], "SIGCONT");
  expect(await short).toBeLessThan(300);
  await long;
});

test("a caller whose long tasks fill every worker gives one up", async () => {
  const { data, counters, services } = await startServer({ folder, workers: 2 });
  const { pool } = services;
  pool.warmUp("pdf");
  await data(of("long.pdf", "pages(to: 30) { text }"));
  const { pids } = pool;
  for (const pid of pids) process.kill(pid, "SIGSTOP");
  const long = data(of("long.pdf", "text"));
  await until(() => pool.waitingCallers === 1);
  expect(await data(of("short.pdf", "text"))).toEqual(SHORT_TEXT);
  expect(counters.workersLost).toBe(1);
  process.kill(pids.find((pid) => pool.pids.includes(pid))!, "SIGCONT");
  expect((await long).document.text).toContain("Leaf 300");
});
