import type { RequestListener } from "node:http";
import { buffer } from "node:stream/consumers";
import { expect, onTestFinished, test, vi } from "vitest";
import { DEFAULT_LIMITS } from "../../../src/model/limits.ts";
import { openStore } from "../../../src/sources/store/open-store.ts";
import { loopback } from "../../support/loopback.ts";
import { BYTES, LABELS, storeContract } from "./store-contract.ts";

const errorXml = (code: string) => `<?xml version="1.0"?><Error><Code>${code}</Code></Error>`;

function open(endpoint: string, limits = {}) {
  const s3 = { endpoint, accessKeyId: "key", secretAccessKey: "hidden" };
  return openStore({ location: "s3://bucket/my docs/", limits: { ...DEFAULT_LIMITS, ...limits }, s3 });
}

/** test/system/replicas.test.ts runs the same contract on a real service, which also checks the signatures. */
function mockBucket(): RequestListener {
  const objects = new Map<string, Buffer>();
  return async (request, response) => {
    const { method, url = "", headers } = request;
    const body = await buffer(request);
    if (method === "GET" && !objects.has(url)) return response.writeHead(404).end(errorXml("NoSuchKey"));
    if (method === "GET") return response.end(objects.get(url));
    if (headers["if-none-match"] && objects.has(url)) return response.writeHead(412).end();
    if (method === "PUT") objects.set(url, body);
    else objects.delete(url);
    return response.end();
  };
}

storeContract(async () => {
  const { origin } = await loopback(mockBucket());
  return () => open(origin);
});

test("outlasts a dropped connection and a busy service", async () => {
  const bucket = mockBucket();
  const { origin, requests } = await loopback((request, response) => {
    if (requests.length % 3 === 1) request.socket.destroy();
    else if (requests.length % 3 === 2) response.writeHead(503).end(errorXml("SlowDown"));
    else bucket(request, response);
  });
  const store = open(origin);
  const { id } = await store.put(BYTES, LABELS);
  expect(await store.read(id)).toEqual(BYTES);
  expect(requests.at(-1)).toBe(`GET /bucket/my%20docs/documents/${id}`);
});

test.each([
  [404, "NoSuchBucket", "FETCH_FAILED"],
  [403, "AccessDenied", "FETCH_FAILED"],
  [403, "QuotaExceeded", "LIMIT_EXCEEDED"],
  [507, "XMinioStorageFull", "LIMIT_EXCEEDED"],
])("%i %s is %s, and never a missing document", async (status, name, code) => {
  const { origin } = await loopback((_, response) => response.writeHead(status).end(errorXml(name)));
  const refusal = { code, message: expect.stringContaining(name) };
  await expect(open(origin).put(BYTES, LABELS)).rejects.toMatchObject(refusal);
  await expect(open(origin).describe("0".repeat(32))).rejects.toMatchObject(refusal);
});

test("a service that is down or silent is a coded error", async () => {
  const down = await loopback((request) => request.socket.destroy());
  await expect(open(down.origin).check()).rejects.toMatchObject({ code: "FETCH_FAILED" });
  const silent = await loopback(() => {});
  await expect(open(silent.origin, { storeTimeoutSeconds: 0.2 }).check()).rejects.toMatchObject({
    code: "TIMEOUT",
    message: expect.stringContaining("--store-timeout-seconds"),
  });
});

test.each([
  ["s3://docs/a/b", "https://docs.s3.eu-west-1.amazonaws.com/a/b/format.json"],
  ["s3://my.docs", "https://s3.eu-west-1.amazonaws.com/my.docs/format.json"],
])("without an endpoint, %s is at Amazon", async (location, url) => {
  const fetch = vi.spyOn(globalThis, "fetch").mockResolvedValue(new Response('{"version":1}'));
  onTestFinished(() => fetch.mockRestore());
  await openStore({ location, limits: DEFAULT_LIMITS, s3: { region: "eu-west-1" } }).check();
  expect(fetch.mock.calls[0][0]).toBe(url);
});

test("refuses a mistyped location and an endpoint with no scheme", () => {
  expect(() => openStore({ location: "s3://", limits: DEFAULT_LIMITS })).toThrow("names no bucket");
  expect(() => openStore({ location: "s3:/bucket", limits: DEFAULT_LIMITS })).toThrow("neither a folder");
  expect(() => open("storage:9000")).toThrow("http://");
});
