import { once } from "node:events";
import { brotliCompressSync, deflateSync, gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { DEFAULT_LIMITS } from "../../../src/model/limits.ts";
import { fetchUrl } from "../../../src/sources/url/fetch-url.ts";
import { loopback } from "../../support/loopback.ts";

function get(url: string, { allowedHosts = ["127.0.0.1"], signal, ...limits }: any = {}) {
  return fetchUrl(url, { allowedHosts, signal, limits: { ...DEFAULT_LIMITS, ...limits } });
}

const serve = (headers: Record<string, string>, body: string | Buffer = "body", status = 200) =>
  loopback((_, response) => response.writeHead(status, headers).end(body));

const problem = (code: string, words = "") => ({ code, message: expect.stringContaining(words) });

test("follows a redirect, and gives the final address, name, type and charset", async () => {
  const page = await serve({ "content-type": 'Text/HTML; Charset="koi8-r"' });
  const start = await serve(
    { location: Buffer.from(`${page.origin}/café.php?q=1`).toString("latin1") },
    Buffer.alloc(0),
    302,
  );
  expect(await get(start.origin)).toEqual({
    bytes: Buffer.from("body"),
    url: `${page.origin}/caf%C3%A9.php?q=1`,
    name: "café.php",
    type: "html",
    charset: "koi8-r",
  });
});

test.each([
  [{ "content-disposition": "attachment; filename*=UTF-8''..%2F%C3%A9.csv", "content-type": "text/plain" }, "é.csv"],
  [{ "content-disposition": "attachment; filename=", "content-type": "nonsense" }, "100%.csv"],
])("names the document from %j", async (headers, name) => {
  const { origin } = await serve(headers);
  expect(await get(`${origin}/files/100%.csv`)).toMatchObject({ name, type: undefined });
});

test("makes no request that the list does not admit", async () => {
  const { origin, port, requests } = await serve({});
  await expect(get(origin, { allowedHosts: [] })).rejects.toMatchObject(problem("FORBIDDEN", "--allow-host"));
  for (const url of [origin, `http://localhost:${port}`]) {
    await expect(get(url, { allowedHosts: ["example.com"] })).rejects.toMatchObject(
      problem("FORBIDDEN", "not allowed"),
    );
    await expect(get(url, { allowedHosts: ["*"] })).rejects.toMatchObject(problem("FORBIDDEN", "no public address"));
  }
  await expect(get(`ftp://127.0.0.1:${port}`)).rejects.toMatchObject(problem("FORBIDDEN", "Only http"));
  await expect(get("page.html")).rejects.toMatchObject(problem("BAD_INPUT"));
  expect(requests).toEqual([]);
  await get(`http://localhost:${port}`, { allowedHosts: ["localhost"] });
  expect(requests).toEqual(["GET /"]);
});

test("checks each redirect", async () => {
  const inner = await serve({});
  const outer = await serve({ location: `http://localhost:${inner.port}` }, "", 307);
  const allowedHosts = [`127.0.0.1:${outer.port}`, "*"];
  await expect(get(outer.origin, { allowedHosts })).rejects.toMatchObject(problem("FORBIDDEN"));
  expect(inner.requests).toEqual([]);
});

test("ends a redirect loop", async () => {
  const { origin, requests } = await serve({ location: "/" }, "", 301);
  await expect(get(origin, { maxRedirects: 2 })).rejects.toMatchObject(problem("LIMIT_EXCEEDED", "--max-redirects"));
  expect(requests).toHaveLength(3);
});

test.each([
  ["gzip", gzipSync],
  ["deflate", deflateSync],
  ["br", brotliCompressSync],
  ["identity", Buffer.from],
])("caps the size of a body in %s after decoding", async (encoding, encode) => {
  const { origin } = await serve({ "content-encoding": encoding }, encode("x".repeat(5000)));
  expect((await get(origin, { maxUploadBytes: 5000 })).bytes).toEqual(Buffer.alloc(5000, "x"));
  await expect(get(origin, { maxUploadBytes: 4999 })).rejects.toMatchObject(problem("LIMIT_EXCEEDED", "--max-upload"));
});

test("an error page or a body that is cut short is not a document", async () => {
  const missing = await serve({}, "gone", 404);
  await expect(get(missing.origin)).rejects.toMatchObject(problem("FETCH_FAILED", "404"));
  const cut = await serve({ "content-length": "100", connection: "close" });
  await expect(get(cut.origin)).rejects.toMatchObject(problem("FETCH_FAILED"));
  const cutGzip = await serve({ "content-encoding": "gzip" }, gzipSync("some text").subarray(0, 15));
  await expect(get(cutGzip.origin)).rejects.toMatchObject(problem("FETCH_FAILED"));
});

test("times out on a body that never ends", async () => {
  const { origin } = await loopback((request) => request.socket.write("HTTP/1.0 200 OK\r\n\r\nstart"));
  await expect(get(origin, { urlTimeoutSeconds: 0.3 })).rejects.toMatchObject(problem("TIMEOUT", "--url-timeout"));
});

test.each([60.0001, 1e9, Infinity])("takes a time limit of %d seconds", async (urlTimeoutSeconds) => {
  const { origin } = await loopback((_, response) => setTimeout(() => response.end("late"), 20));
  expect((await get(origin, { urlTimeoutSeconds })).bytes).toEqual(Buffer.from("late"));
});

test("closes the connection when the caller leaves", async () => {
  const caller = new AbortController();
  let closed;
  const { origin } = await loopback((_, response) => {
    closed = once(response, "close");
    caller.abort(new Error("left"));
  });
  await expect(get(origin, { signal: caller.signal })).rejects.toThrow("left");
  await closed;
});

test("a URL's password goes to its own host only", async () => {
  const echo = await loopback((request, response) => response.end(request.headers.authorization ?? "none"));
  const direct = await get(echo.origin.replace("//", "//me:pw@"));
  expect(direct).toMatchObject({ bytes: Buffer.from(`Basic ${btoa("me:pw")}`), url: `${echo.origin}/` });
  const start = await serve({ location: echo.origin }, "", 302);
  expect((await get(start.origin.replace("//", "//me:pw@"))).bytes).toEqual(Buffer.from("none"));
});
