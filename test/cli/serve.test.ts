import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { MarkdownDocument, PageWordsDocument } from "../../schema/generated/client.ts";
import { isRunning } from "../support/is-running.ts";
import { clientOf, spawnServer } from "../support/server.ts";
import { until } from "../support/until.ts";

function workersOf({ pid }) {
  const rows = execFileSync("ps", ["-A", "-o", "pid=,ppid="], { encoding: "utf8" }).trim().split("\n");
  return rows.map((row) => row.trim().split(/\s+/).map(Number)).flatMap(([id, parent]) => (parent === pid ? id : []));
}

test("SIGTERM lets a request in progress finish, and leaves no process", async () => {
  const { child, exited, data, origin, log } = await spawnServer(["fixtures", "--workers", "1"]);
  const [worker] = workersOf(child);
  process.kill(worker, "SIGSTOP");
  const answer = data(MarkdownDocument);
  await until(async () => (await (await fetch(`${origin}/metrics`)).text()).includes("quire_tasks_run_total 1"));
  child.kill("SIGTERM");
  await until(() => log().includes("Draining"));
  process.kill(worker, "SIGCONT");
  expect((await answer).document?.markdown).toContain("#");
  expect(await exited).toEqual([0, null]);
  expect(isRunning(worker)).toBe(false);
});

test("workers end with a server that is killed", async () => {
  const { child, data } = await spawnServer(["fixtures", "--workers", "2"]);
  await data(MarkdownDocument);
  const workers = workersOf(child);
  expect(workers).toHaveLength(2);
  child.kill("SIGKILL");
  await until(() => !workers.some(isRunning));
});

test("the log is JSON, with no token, password, signed URL or document text", async () => {
  const { origin, log } = await spawnServer([], { QUIRE_TOKEN: "token-7731", QUIRE_FOLDER: "fixtures" });
  const { data, ask, post } = clientOf(origin, { authorization: "Bearer token-7731" });
  const source = { path: "cases/encrypted-user-password.pdf" };
  const { url } = (await data(PageWordsDocument, { source, password: "grün-42" })).document!.page!.render!;
  await fetch(url);
  await post(`{ document(password: "grün-42" }`);
  await ask(MarkdownDocument, { source, password: "wrong-9911" });
  await until(() => log().includes("WRONG_PASSWORD"));
  expect(
    log()
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).route),
  ).toEqual(["graphql", "files", "graphql", "graphql"]);
  for (const secret of ["token-7731", "grün", "9911", "Locker", url.slice(-20)]) expect(log()).not.toContain(secret);
});
