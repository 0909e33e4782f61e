import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { expect, onTestFinished, test, vi } from "vitest";
import { book } from "../support/book.ts";
import { isRunning } from "../support/is-running.ts";
import { filesUnder, JOB, jobWhen, linesOf, START, startJob, TEXT } from "../support/jobs.ts";
import { codesOf, spawnServer, startServer } from "../support/server.ts";
import { tempFolder } from "../support/temp-folder.ts";

const PATIENCE = { timeout: 60_000 };
const LOCKED = "fixtures/cases/encrypted-user-password.pdf";
const { password } = JSON.parse(readFileSync(`${LOCKED}.json`, "utf8"));

/** A `.gate` file is a script that its filter runs: this one notes its process, and waits until it is let go on. */
const filters = tempFolder({ "gate/runinfo": "documentstype: gate command: sh #file outputformat: text" });
function gate() {
  const folder = tempFolder();
  const [pid, open] = [join(folder, "pid"), join(folder, "open")];
  onTestFinished(() => writeFileSync(open, ""));
  return {
    script: `echo $$ > ${pid}; while [ -d ${folder} -a ! -e ${open} ]; do sleep 0.05; done; printf through`,
    reached: () => vi.waitUntil(() => existsSync(pid) && Number(readFileSync(pid, "utf8")), PATIENCE),
    open: () => writeFileSync(open, ""),
  };
}

const folder = tempFolder({
  "a.pdf": await book(3),
  "b.pdf": "%PDF-1.7 torn",
  "c.txt": "plain",
  "d.zip": zipSync({ "good.txt": Buffer.from("good"), "bad.pdf": Buffer.from("%PDF-1.7 torn") }),
  "locked/e.pdf": readFileSync(LOCKED),
});
const server = await startServer({ folder });

test("each file of a glob has its line, in order, with its errors and omissions", async () => {
  const id = await startJob(server, { glob: "*" });
  const [a, b, c, d, ...more] = await linesOf(server, id);
  expect(a).toEqual({ source: { path: "a.pdf" }, data: await server.data(TEXT, { source: { path: "a.pdf" } }) });
  expect(b).toMatchObject({ data: { document: { text: null } }, errors: [{ extensions: { code: "MALFORMED" } }] });
  expect(c.data.document.text).toBe("plain");
  expect(d.extensions.omissions).toMatchObject([{ members: ["bad.pdf"], code: "MALFORMED" }]);
  expect(more).toEqual([]);
  const job = await jobWhen(server, id);
  expect(job).toMatchObject({ state: "DONE", documentCount: 4, documentsDone: 4, documentsFailed: 1, pagesDone: 3 });
  const { node } = await server.data(`{ node(id: "${id}") { ... on Job { state result { text } } } }`);
  expect(node.result.text.trim().split("\n")).toHaveLength(4);
});

test("sources of every kind keep their order, and those that the request brought are not left behind", async () => {
  const data = tempFolder();
  const own = await startServer({ folder, data });
  const sources = [
    { html: "<p>inline" },
    { path: "absent" },
    { path: "c.txt" },
    { path: "../c.txt" },
    { path: "c.txt" },
  ];
  const id = await startJob(own, { sources });
  const lines = await linesOf(own, id);
  expect(lines.map(({ source }) => source)).toEqual([{ html: null }, ...sources.slice(1)]);
  expect(lines.map(({ data, errors }) => errors?.[0].extensions.code ?? data.document.text)).toEqual([
    "inline",
    "NOT_FOUND",
    "plain",
    "FORBIDDEN",
    "plain",
  ]);
  await expect.poll(() => filesUnder(join(data, "store/jobs")), PATIENCE).toEqual([join(data, "store/jobs/ended", id)]);
  expect(readdirSync(join(data, "store/documents"))).toEqual([(await jobWhen(own, id)).result.id]);
  expect(await linesOf(own, await startJob(own, { glob: "*.none" }))).toEqual([]);
});

test("a line has what a response has, in the query's order, with nothing deferred", async () => {
  const fields = "pages @stream { words { top text } render(dpi: 9) { base64 } } ... @defer { pageCount } name";
  const operation = TEXT.replace("text", fields);
  const [{ data }] = await linesOf(server, await startJob(server, { operation, glob: "a.pdf" }));
  const whole = await server.data(operation.replace(/@\w+/g, ""), { source: { path: "a.pdf" } });
  expect(whole.document.pages[2].words.length).toBeGreaterThan(0);
  expect(JSON.stringify(data)).toBe(JSON.stringify(whole));
});

test("a mutation's results are stored", async () => {
  const operation = "mutation ($source: Source!) { assemblePdf(parts: [{ source: $source, pages: [2] }]) { id } }";
  const [{ data }] = await linesOf(server, await startJob(server, { operation, glob: "a.pdf" }));
  expect((await server.data(TEXT, { source: data.assemblePdf })).document.text).toContain("2");
});

test.each([
  [{ operation: "{ document(" }, "BAD_INPUT", "Syntax Error"],
  [{ operation: TEXT.replace("text", "txet") }, "BAD_INPUT", "txet"],
  [{ operation: "{ formats { extension } }" }, "BAD_INPUT", "$source"],
  [
    { operation: `${TEXT.replace("query", "query A")} ${TEXT.replace("query", "query B")}` },
    "BAD_INPUT",
    "exactly one",
  ],
  [
    { operation: "query ($source: Source!, $n: Int!) { document(source: $source) { page(number: $n) { text } } }" },
    "BAD_INPUT",
    "$n",
  ],
  [
    { operation: 'mutation ($source: Source!) { startJob(operation: "", sources: [$source]) { id } }' },
    "BAD_INPUT",
    "startJob",
  ],
  [
    { operation: TEXT.replace("text", `${"children { ".repeat(30)} text ${"}".repeat(30)}`) },
    "LIMIT_EXCEEDED",
    "--max-query-depth",
  ],
  [{ variables: [1] }, "BAD_INPUT", "object"],
  [{ sources: [] }, "BAD_INPUT", "either"],
  [{ glob: "../*" }, "FORBIDDEN", "served folder"],
])("a job that could not run is not accepted: %#", async (variables, code, message) => {
  const { errors } = await server.ask(START, { operation: TEXT, glob: "*", ...variables });
  expect(errors).toMatchObject([{ extensions: { code }, message: expect.stringContaining(message) }]);
});

test("a subscription follows a job to its end, while requests pass it on a single worker", async () => {
  const { script, reached, open } = gate();
  const own = await startServer({
    filters,
    folder: tempFolder({ "a.txt": "a", "b.gate": script, "c.pdf": await book(1) }),
  });
  const id = await startJob(own, { glob: "b.*" });
  await reached();
  const follow = (id: string) =>
    own.post(
      `subscription { job(id: "${id}") { state documentsDone result { size } } }`,
      {},
      { headers: { accept: "text/event-stream" } },
    );
  const eventsOf = (text: string) => [...text.matchAll(/^data: (.+)/gm)].map(([, json]) => JSON.parse(json));
  let text = "";
  for await (const piece of (await follow(id)).body as any) {
    text += Buffer.from(piece);
    if (eventsOf(text).length !== 1) continue;
    expect((await own.data(TEXT, { source: { path: "c.pdf" } })).document.text).toContain("book");
    open();
  }
  const jobs = eventsOf(text).map(({ data }) => data.job);
  expect(jobs[0]).toMatchObject({ documentsDone: 0, result: null });
  expect(jobs.at(-1)).toEqual({ state: "DONE", documentsDone: 1, result: { size: expect.any(Number) } });
  expect(text).toContain("event: complete");
  expect(eventsOf(await (await follow("job_none")).text()).flatMap(codesOf)).toEqual(["NOT_FOUND"]);
});

test("the queue is bounded, and deleteJob stops the work and leaves nothing", async () => {
  const { script, reached } = gate();
  const data = tempFolder();
  const limits = { maxJobs: 1, maxJobDocuments: 2 };
  const own = await startServer({
    filters,
    data,
    limits,
    folder: tempFolder({ "a.txt": "a", "b.gate": script, "c.txt": "c" }),
  });
  expect(codesOf(await own.ask(START, { operation: TEXT, glob: "*" }))).toEqual(["LIMIT_EXCEEDED"]);
  const id = await startJob(own, { sources: [{ html: "a" }, { path: "b.gate" }] });
  const pid = await reached();
  expect(codesOf(await own.ask(START, { operation: TEXT, glob: "a.txt" }))).toEqual(["BUSY"]);

  expect(
    await own.data(`mutation { a: deleteJob(id: "${id}") b: deleteJob(id: "${id}") c: deleteJob(id: "../../secret") }`),
  ).toEqual({ a: true, b: false, c: false });
  await vi.waitUntil(() => !isRunning(pid), PATIENCE);
  expect(codesOf(await own.ask(JOB, { id }))).toEqual(["NOT_FOUND"]);
  expect(filesUnder(data).sort()).toEqual([join(data, "store/format.json"), join(data, "store/secret")]);
  expect(await linesOf(own, await startJob(own, { glob: "a.txt" }))).toHaveLength(1);
});

test("a job and its result expire", async () => {
  const data = tempFolder();
  const own = await startServer({ folder, data });
  const { id, result } = await jobWhen(own, await startJob(own, { glob: "c.txt" }));
  const clock = vi.spyOn(Date, "now").mockReturnValue(Date.now() + (own.services.limits.jobKeepSeconds + 1) * 1000);
  onTestFinished(() => clock.mockRestore());
  expect(codesOf(await own.ask(JOB, { id }))).toEqual(["NOT_FOUND"]);
  expect(codesOf(await own.ask(TEXT, { source: { id: result.id } }))).toEqual(["NOT_FOUND"]);
  await startServer({ data });
  await expect.poll(() => filesUnder(data), PATIENCE).toHaveLength(2);
});

test("after SIGKILL a job resumes with its password, which was never in clear, and mends a damaged answer", async () => {
  const { script, reached, open } = gate();
  const names = Array.from({ length: 40 }, (_, number) => `${number + 10}.txt`);
  const files = Object.fromEntries(names.map((name) => [name, `text of ${name}`]));
  const served = tempFolder({ ...files, "20.gate": script, "z.pdf": readFileSync(LOCKED) });
  const data = tempFolder();
  const args = ["--data", data, "--filters", filters, "--workers", "2"];
  const before = await spawnServer([served, ...args]);
  const operation =
    "query ($source: Source!, $password: String) { document(source: $source, password: $password) { text } }";
  const id = await startJob(before, { operation, variables: { password }, glob: "*" });
  await reached();
  await jobWhen(before, id, ({ documentsDone }) => documentsDone >= 15);
  before.child.kill("SIGKILL");
  await before.exited;
  open();
  expect(filesUnder(join(data, "store/jobs/orders"))).toHaveLength(1);
  for (const file of filesUnder(data)) expect(readFileSync(file).includes(password)).toBe(false);
  writeFileSync(filesUnder(join(data, "store/jobs/answers"))[0], "torn");

  // A server of another folder leaves it alone.
  const stranger = await startServer({ folder, data });
  await linesOf(stranger, await startJob(stranger, { glob: "c.txt" }));
  expect((await stranger.data(JOB, { id })).job).toMatchObject({ state: "RUNNING", documentsFailed: 0 });

  const after = await spawnServer([served, ...args]);
  const lines = await linesOf(after, id);
  expect(lines.map(({ source }) => source.path)).toEqual(readdirSync(served).sort());
  const expected = { ...files, "20.gate": "through", "z.pdf": expect.stringMatching(/\w/) };
  expect(Object.fromEntries(lines.map(({ source, data }) => [source.path, data.document.text]))).toEqual(expected);
  expect(await jobWhen(after, id)).toMatchObject({ documentsDone: 42, documentsFailed: 0 });
});

test("a job that another secret sealed is FAILED, with the cause", async () => {
  const { script, reached } = gate();
  const [served, data] = [tempFolder({ "a.gate": script }), tempFolder()];
  const before = await spawnServer([served, "--data", data, "--filters", filters, "--secret", "one"]);
  const id = await startJob(before, { glob: "*" });
  await reached();
  before.child.kill("SIGTERM");
  expect(await before.exited).toEqual([0, null]);
  const job = await jobWhen(await startServer({ folder: served, data, secret: "two" }), id);
  expect(job).toMatchObject({ state: "FAILED", documentCount: 1, problem: { code: "FORBIDDEN" }, result: null });
});

test("--queue needs a whole address and a shared store", async () => {
  for (const queue of ["redis://", "redis", ""])
    await expect(startServer({ queue })).rejects.toThrow("redis://host:port");
  await expect(startServer({ queue: "redis://127.0.0.1:1" })).rejects.toThrow("--store");
});
