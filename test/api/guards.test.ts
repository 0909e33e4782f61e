import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { serverAudits } from "graphql-http";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { PageWordsDocument } from "../../schema/generated/client.ts";
import { spawnServer, startServer } from "../support/server.ts";
import { tempFolder } from "../support/temp-folder.ts";

const open = await startServer();
const PING = "{ __typename }";
const CSRF = { "x-graphql-yoga-csrf": "1" };

async function statusForHost(origin, host) {
  const [response] = await once(
    request(`${origin}/graphql?query={__typename}`, { headers: { host, ...CSRF } }).end(),
    "response",
  );
  response.resume();
  return response.statusCode;
}

describe("Host", () => {
  test.each([
    ["localhost:4000", 200],
    ["127.0.0.1", 200],
    ["[::1]:4000", 200],
    ["docs.example", 403],
    ["localhost.docs.example", 403],
  ])("%s gets %i", async (host, status) => {
    expect(await statusForHost(open.origin, host)).toBe(status);
  });

  test("the public URL's is admitted, and signed URLs start with it", async () => {
    const proxied = await startServer({ publicUrl: "https://docs.example/quire/" });
    expect(await statusForHost(proxied.origin, "docs.example")).toBe(200);
    const { document } = await proxied.data(PageWordsDocument);
    expect(document?.page?.render?.url).toMatch(/^https:\/\/docs\.example\/quire\/files\/[\w-]+$/);
  });
});

describe("origins", () => {
  const granted = async (server, origin) =>
    (await server.post(PING, {}, { headers: { origin } })).headers.get("access-control-allow-origin");

  test("none is granted by default", async () => {
    expect(await granted(open, "https://app.example")).toBeNull();
  });

  test("only the listed ones are granted, and their preflight needs no token", async () => {
    const server = await startServer({ corsOrigins: ["https://app.example/", "https://b.example"], token: "key" });
    expect(await granted(server, "https://app.example")).toBe("https://app.example");
    expect(await granted(server, "https://other.example")).toBeNull();
    expect(await granted(server, "null")).toBeNull();
    const headers = { origin: "https://b.example", "access-control-request-headers": "authorization" };
    const preflight = await fetch(server.url, { method: "OPTIONS", headers });
    expect([preflight.status, preflight.headers.get("access-control-allow-headers")]).toEqual([204, "authorization"]);
  });

  test.each([
    ["a GET", "?query={__typename}", {}],
    ["a form", "", { method: "POST", body: new URLSearchParams({ query: PING }) }],
    ["an upload", "", { method: "POST", body: new FormData() }],
    ["plain text", "", { method: "POST", body: JSON.stringify({ query: PING }) }],
  ])("%s that any page could send is refused", async (_, search, init) => {
    const response = await fetch(open.url + search, init);
    expect([response.status, (await response.json()).errors[0].extensions.code]).toEqual([403, "FORBIDDEN"]);
  });
});

describe("with a token", async () => {
  const server = await startServer({ token: "open sesame" });

  test.each(["", "Bearer", "Bearer open", "Basic open sesame"])("%j is refused", async (authorization) => {
    const response = await server.post(PING, {}, { headers: { authorization } });
    expect([response.status, response.headers.get("www-authenticate")]).toEqual([401, "Bearer"]);
  });

  test("probes, GraphiQL's page and signed URLs need none, and metrics do", async () => {
    const { document } = await server.data(PageWordsDocument);
    const urls = [
      `${server.origin}/health`,
      `${server.origin}/ready`,
      server.url,
      document!.page!.render!.url,
      `${server.origin}/metrics`,
    ];
    const responses = await Promise.all(urls.map((url) => fetch(url, { headers: { accept: "text/html" } })));
    expect(responses.map(({ status }) => status)).toEqual([200, 200, 200, 200, 401]);
  });
});

describe("signed URLs", async () => {
  const renderUrl = async () => (await open.data(PageWordsDocument)).document!.page!.render!.url;

  test("repeat, so that a browser can cache them, until they expire", async () => {
    vi.useFakeTimers({ toFake: ["Date"] });
    onTestFinished(() => void vi.useRealTimers());
    const url = await renderUrl();
    expect(await renderUrl()).toBe(url);
    vi.setSystemTime(Date.now() + 3590 * 1000);
    expect((await fetch(url)).headers.get("cache-control")).toMatch(/^private, max-age=\d+/);
    vi.setSystemTime(Date.now() + 1000 * 1000);
    expect((await (await fetch(url)).json()).errors[0].message).toContain("expired");
  });

  test("are refused when altered", async () => {
    const url = await renderUrl();
    const at = url.length - 30;
    for (const altered of [
      `${url}A`,
      url.slice(0, -1),
      url.slice(0, at) + (url[at] === "A" ? "B" : "A") + url.slice(at + 1),
    ]) {
      expect((await fetch(altered)).status).toBe(403);
    }
  });

  test("break off a download whose file changes, and the server goes on", async () => {
    const folder = tempFolder({ "large.bin": Buffer.alloc(64 * 1024 * 1024) });
    const { data } = await spawnServer([folder]);
    const { document } = await data(`{ document(source: { path: "large.bin" }) { downloadUrl } }`);
    const response = await fetch(document.downloadUrl);
    writeFileSync(join(folder, "large.bin"), "other");
    await expect(response.arrayBuffer()).rejects.toThrow();
    expect(await data(PING)).toEqual({ __typename: "Query" });
  });

  test("send a document as an inert attachment", async () => {
    const { document } = await open.data(`{ document(source: { path: "article.html" }) { downloadUrl } }`);
    expect(Object.fromEntries((await fetch(document.downloadUrl)).headers)).toMatchObject({
      "content-disposition": expect.stringMatching(/^attachment; filename="?article.html/),
      "x-content-type-options": "nosniff",
    });
  });
});

describe("the graphql-http audit", () => {
  const fetchFn = (url, init: RequestInit = {}) => fetch(url, { ...init, headers: { ...init.headers, ...CSRF } });
  test.each(serverAudits({ url: open.url, fetchFn }))("$name", async ({ fn }) => {
    expect(await fn()).toMatchObject({ status: "ok" });
  });
});
