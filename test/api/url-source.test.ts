import { once } from "node:events";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { loopback } from "../support/loopback.ts";
import { codesOf, startServer } from "../support/server.ts";

const server = await startServer({ allowedHosts: ["127.0.0.1"] });
const query = (url: string, fields: string) => `{ document(source: { url: "${url}" }) { ${fields} } }`;

test("is FORBIDDEN by default", async () => {
  const site = await loopback((_, response) => response.end("text"));
  expect(codesOf(await (await startServer()).ask(query(site.origin, "text")))).toEqual(["FORBIDDEN"]);
  expect(site.requests).toEqual([]);
});

test("a mistyped host stops the server from starting", async () => {
  await expect(startServer({ allowedHosts: ["https://example.com/"] })).rejects.toThrow("is not a host");
});

test("fetches a PDF once, whatever its media type says", async () => {
  const pdf = readFileSync("fixtures/cases/ligatures.pdf");
  const site = await loopback((_, response) => response.setHeader("content-type", "text/html").end(pdf));
  const document = `document(source: { url: "${site.origin}/a.pdf" })`;
  const data = await server.data(`{ a: ${document} { name mediaType } b: ${document} { pageCount } }`);
  expect(data).toEqual({ a: { name: "a.pdf", mediaType: "application/pdf" }, b: { pageCount: 1 } });
  expect(site.requests).toHaveLength(1);
});

test("the response's charset wins over the page's, also once the page is stored", async () => {
  const page = Buffer.from('<meta charset="utf-8"><p>\xcf\xf0\xe8\xe2\xe5\xf2</p>', "latin1");
  const site = await loopback((_, response) =>
    response.setHeader("content-type", "text/html; charset=cp1251").end(page),
  );
  expect((await server.data(query(site.origin, "text"))).document.text).toBe("Привет");
  const { storeDocument } = await server.data(`mutation { storeDocument(source: { url: "${site.origin}" }) { id } }`);
  expect((await server.data(`{ document(source: { id: "${storeDocument.id}" }) { text } }`)).document.text).toBe(
    "Привет",
  );
});

test("an article's links resolve against the final address", async () => {
  const site = await loopback((request, response) => {
    if (request.url === "/short") response.writeHead(302, { location: "/news/today" }).end();
    else response.end('<!doctype html><link rel="canonical" href="story"><p>Text</p>');
  });
  const { article } = await server.data(`{ article(source: { url: "${site.origin}/short" }) { canonicalUrl } }`);
  expect(article.canonicalUrl).toBe(`${site.origin}/news/story`);
});

test("a client that disconnects ends the fetch", async () => {
  const patient = await startServer({ allowedHosts: ["127.0.0.1"], limits: { urlTimeoutSeconds: 3600 } });
  const caller = new AbortController();
  let closed;
  const site = await loopback((_, response) => {
    closed = once(response, "close");
    caller.abort();
  });
  await expect(patient.post(query(site.origin, "text"), {}, { signal: caller.signal })).rejects.toThrow();
  await closed;
});
