import { json } from "node:stream/consumers";
import { expect, test, vi } from "vitest";
import { rawRequest } from "../support/raw-client.ts";
import { codesOf, startServer } from "../support/server.ts";

const MIB = 1024 * 1024;
const SIZE = "query ($source: Source!) { document(source: $source) { size } }";
const inline = (bytes) => ({ source: { base64: Buffer.alloc(bytes).toString("base64") } });

function stalledUpload(url, declared, sentBytes, type = "application/json") {
  const headers = { "content-length": declared, "content-type": type, "x-graphql-yoga-csrf": 1 };
  const upload = rawRequest(url, "POST", headers);
  upload.sent.write(" ".repeat(sentBytes));
  return upload;
}

test("uploads that declare much and send nothing keep no other out", async () => {
  const { url, data } = await startServer();
  for (let count = 0; count < 20; count++) stalledUpload(url, 59 * MIB, 5);
  expect(await data(SIZE, inline(MIB))).toEqual({ document: { size: MIB } });
});

test("uploads beyond the limit wait their turn", async () => {
  const { data } = await startServer({ limits: { maxPendingBytes: MIB } });
  const sizes = [3, 2, 3, 1, 2].map((mib) => mib * MIB);
  const answers = await Promise.all(sizes.map((size) => data(SIZE, inline(size))));
  expect(answers.map(({ document }) => document.size)).toEqual(sizes);
});

test.each(["application/json", "multipart/form-data; boundary=x"])(
  "%s that stops halfway gives way when its room is needed",
  async (type) => {
    const { url, data } = await startServer({ limits: { maxPendingBytes: MIB } });
    let status: number | undefined;
    const { response } = stalledUpload(url, 9 * MIB, 2 * MIB, type);
    void response.then(({ statusCode }) => {
      status = statusCode;
    });
    await vi.waitUntil(async () => (await data(SIZE, inline(MIB))) && status, { timeout: 60_000, interval: 300 });
    expect([status, codesOf((await json(await response)) as any)]).toEqual([408, ["TIMEOUT"]]);
  },
);

test("an upload keeps the name that a browser escaped", async () => {
  const { url } = await startServer();
  const body = new FormData();
  body.set("operations", JSON.stringify({ query: SIZE.replace("size", "name"), variables: { source: {} } }));
  body.set("map", '{"0":["variables.source.upload"]}');
  body.set("0", new File(["a"], '5" disk 100%25.txt'));
  const response = await fetch(url, { method: "POST", body, headers: { "x-graphql-yoga-csrf": "1" } });
  expect(await response.json()).toEqual({ data: { document: { name: '5" disk 100%25.txt' } } });
});

test("a body of countless small values is refused, and bad JSON is not quoted whole", async () => {
  const { post } = await startServer();
  const crowded = await post("{ __typename }", { list: Array(600_000).fill(0) });
  expect([crowded.status, codesOf(await crowded.json())]).toEqual([413, ["LIMIT_EXCEEDED"]]);
  const broken = await post("", {}, { body: `{"query":"${"a".repeat(MIB)}` });
  expect([broken.status, (await broken.text()).length < 5000]).toEqual([400, true]);
});

test.each([
  ["its upload", (sent) => sent.write(" ".repeat(MIB))],
  ["the work", (sent) => sent.end(JSON.stringify({ query: '{ document(source: { html: "a" }) { text } }' }))],
])("a caller who leaves during %s is no fault of the server's", async (_, send) => {
  const logger = { info: vi.fn(), warn: vi.fn(), error: vi.fn() };
  const { url, services, data } = await startServer({ logger });
  services.pool.warmUp("pdf");
  process.kill(services.pool.pids[0], "SIGSTOP");
  const { sent } = rawRequest(url);
  await new Promise((resolve) => send(sent.once("socket", (socket) => socket.once("connect", resolve))));
  await data("{ __typename }");
  sent.destroy();
  await vi.waitUntil(() => logger.info.mock.calls.length === 2, { timeout: 60_000 });
  expect(logger.info.mock.calls[1][0]).toMatchObject({ status: 499, codes: undefined });
  expect(logger.error).not.toHaveBeenCalled();
});
