import { randomUUID } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { expect, onTestFinished, test, vi } from "vitest";
import { loopback } from "../support/loopback.ts";
import { type clientOf, codesOf, spawnServer, startServer } from "../support/server.ts";
import { tempFolder } from "../support/temp-folder.ts";

const PDF = readFileSync("fixtures/cases/ligatures.pdf");
const URLS = "downloadUrl page(number: 1) { render(dpi: 20) { url } }";
const STORE = `mutation ($source: Source!, $name: String) {
  storeDocument(source: $source, name: $name) { id name size downloadUrl } }`;

const server = await startServer();
const byId = (id: string, fields: string) => `{ document(source: { id: "${id}" }) { ${fields} } }`;
const download = async (url: string) => Buffer.from(await (await fetch(url)).arrayBuffer());

async function store(client: ReturnType<typeof clientOf>, bytes: Buffer, name?: string) {
  return (await client.data(STORE, { source: { base64: bytes.toString("base64") }, name })).storeDocument;
}

test("a stored document is read by its id", async () => {
  const { id, size } = await store(server, PDF, "a.pdf");
  expect(size).toBe(PDF.length);
  const { document } = await server.data(byId(id, "id name path pageCount"));
  expect(document).toEqual({ id, name: "a.pdf", path: null, pageCount: 1 });
});

test("the name given to storeDocument shows the type", async () => {
  const { id } = await store(server, Buffer.from("a,b\n1,2"), "sums.csv");
  expect((await server.data(byId(id, "tables { rowCount }"))).document.tables).toEqual([{ rowCount: 2 }]);
});

test("a download is an attachment, whatever its name and content", async () => {
  const { downloadUrl } = await store(server, Buffer.from("<html><script>1</script>"), 'é"\r\nSet-Cookie: a.html');
  const { headers } = await fetch(downloadUrl);
  expect(headers.get("content-disposition")).toMatch(/^attachment;.*filename\*=UTF-8''%C3%A9%22%0D%0A/);
  expect(headers.get("x-content-type-options")).toBe("nosniff");
  expect(headers.has("set-cookie")).toBe(false);
});

test("a download takes Range and ETag, from the store, the folder and a container alike", async () => {
  const folder = tempFolder({ "a.txt": "0123456789", "a.zip": zipSync({ "a.txt": Buffer.from("0123456789") }) });
  const { data } = await startServer({ folder });
  const { a, zip } = await data(`{ a: document(source: { path: "a.txt" }) { downloadUrl sha256 }
    zip: document(source: { path: "a.zip" }) { children { downloadUrl } } }`);
  const etag = `"${a.sha256}"`;
  for (const { downloadUrl } of [await store(server, Buffer.from("0123456789")), a, zip.children[0]]) {
    async function get(headers, method = "GET") {
      const response = await fetch(downloadUrl, { method, headers });
      return [response.status, response.headers.get("content-range"), await response.text()];
    }
    const head = Object.fromEntries((await fetch(downloadUrl, { method: "HEAD" })).headers);
    expect(head).toMatchObject({ etag, "accept-ranges": "bytes", "content-length": "10" });
    expect(await get({ range: "bytes=2-4", "if-range": etag })).toEqual([206, "bytes 2-4/10", "234"]);
    expect(await get({ range: "bytes=8-99" })).toEqual([206, "bytes 8-9/10", "89"]);
    expect(await get({ range: "bytes=-3" })).toEqual([206, "bytes 7-9/10", "789"]);
    expect(await get({ range: "bytes=10-" })).toEqual([416, "bytes */10", expect.stringContaining("BAD_INPUT")]);
    expect(await get({ range: "bytes=2-4", "if-range": '"other"' })).toEqual([200, null, "0123456789"]);
    expect(await get({ range: "bytes=0-1,4-5" })).toEqual([200, null, "0123456789"]);
    expect(await get({ "if-none-match": `"other", W/${etag}` })).toEqual([304, null, ""]);
  }
});

test("a document of many pieces is stored, read by a worker and downloaded whole, and so is an empty one", async () => {
  for (const text of [`${randomUUID()}\n`.repeat(100_000), ""]) {
    const { id, downloadUrl } = await store(server, Buffer.from(text), "a.txt");
    expect((await download(downloadUrl)).toString() === text).toBe(true);
    if (text) expect((await server.data(byId(id, "text"))).document.text.trim() === text.trim()).toBe(true);
  }
});

test("an unstored document's URL lasts, and one that could not is not signed", async () => {
  const { ask, services } = await startServer({ limits: { heldBytes: 2.5 * PDF.length, urlLifetimeSeconds: 2 } });
  const sign = (salt: string) =>
    ask(`query ($source: Source!) { document(source: $source) { page(number: 1) { render(dpi: 20) { url } } } }`, {
      source: { base64: Buffer.concat([PDF, Buffer.from(salt)]).toString("base64") },
    });
  const [first, , third] = [await sign("\n"), await sign("\n\n"), await sign("\n\n\n")];
  expect(third.errors).toMatchObject([
    { message: expect.stringContaining("--held-bytes"), extensions: { code: "BUSY" } },
  ]);
  expect((await fetch(first.data.document.page.render.url)).status).toBe(200);
  await vi.waitUntil(() => services.held.bytes === 0, { timeout: 60_000 });
  expect((await sign("\n\n\n")).errors).toBeUndefined();
});

test("a form font that is no font stops the server from starting", async () => {
  for (const font of ["fixtures/report.pdf", "absent.ttf"]) {
    await expect(startServer({ formFonts: [font] })).rejects.toThrow("cannot be read as a font");
  }
});

test("after deletion no id, cache entry or URL serves the bytes, and a copy stays", async () => {
  const [{ id }, copy] = [await store(server, PDF), await store(server, PDF)];
  const { document } = await server.data(byId(id, `text ${URLS}`));
  const statuses = () =>
    Promise.all([document.downloadUrl, document.page.render.url].map(async (url) => (await fetch(url)).status));
  expect(await statuses()).toEqual([200, 200]);

  const deletion = `mutation { a: deleteDocument(id: "${id}") b: deleteDocument(id: "${id}") }`;
  expect(await server.data(deletion)).toEqual({ a: true, b: false });
  expect(await statuses()).toEqual([404, 404]);
  expect(codesOf(await server.ask(byId(id, "text")))).toEqual(["NOT_FOUND"]);
  expect((await server.data(byId(copy.id, "text"))).document.text).toBe(document.text);
});

test("a signed URL expires, and is refused when altered or by another store's server", async () => {
  const { downloadUrl } = await store(server, PDF);
  const other = await startServer();
  expect((await fetch(downloadUrl.slice(0, -2))).status).toBe(403);
  expect((await fetch(downloadUrl.replace(server.origin, other.origin))).status).toBe(403);
  const clock = vi.spyOn(Date, "now").mockReturnValue(Date.now() + 2 * 3600 * 1000);
  onTestFinished(() => clock.mockRestore());
  expect(await (await fetch(downloadUrl)).text()).toContain("expired");
});

test("an empty secret stops the server from starting", async () => {
  await expect(startServer({ secret: "" })).rejects.toThrow("--secret cannot be empty");
});

test("a store inside the served folder is neither listed nor served", async () => {
  const folder = tempFolder({ "a.txt": "a" });
  const nested = await startServer({ folder, data: join(folder, "data") });
  await store(nested, PDF);
  expect((await nested.data("{ documents { nodes { path } } }")).documents.nodes).toEqual([{ path: "a.txt" }]);
  expect(codesOf(await nested.ask('{ document(source: { path: "data/store/secret" }) { size } }'))).toEqual([
    "FORBIDDEN",
  ]);
});

test("acknowledged documents and their URLs survive SIGKILL during writes", async () => {
  const args = ["--data", tempFolder(), "--workers", "1"];
  const before = await spawnServer(args);
  const acknowledged = new Map<string, Buffer>();
  async function upload() {
    for (;;) {
      const bytes = Buffer.alloc(500_000, randomUUID());
      acknowledged.set(new URL((await store(before, bytes)).downloadUrl).pathname, bytes);
      if (acknowledged.size === 12) before.child.kill("SIGKILL");
    }
  }
  await Promise.allSettled([upload(), upload(), upload(), upload()]);
  expect(acknowledged.size).toBeGreaterThanOrEqual(12);

  const after = await spawnServer(args);
  for (const [path, bytes] of acknowledged) expect((await download(after.origin + path)).equals(bytes)).toBe(true);
  expect(readdirSync(join(args[1], "store/drafts"))).toEqual([]);
  for (const id of readdirSync(join(args[1], "store/documents"))) {
    const { document } = await after.data(byId(id, "downloadUrl"));
    expect((await download(document.downloadUrl)).length).toBe(500_000);
  }
});

test("while S3 refuses, the server is alive but not ready, and reads other sources", async () => {
  const s3 = await loopback((_, response) => response.writeHead(403).end("<Error><Code>AccessDenied</Code></Error>"));
  const cut = await startServer({
    store: "s3://bucket",
    s3: { endpoint: s3.origin, accessKeyId: "key", secretAccessKey: "hidden" },
  });
  expect((await fetch(`${cut.origin}/health`)).status).toBe(200);
  expect((await fetch(`${cut.origin}/ready`)).status).toBe(503);
  expect(codesOf(await cut.ask(STORE, { source: { html: "a" } }))).toEqual(["FETCH_FAILED"]);
  expect(await cut.data('{ document(source: { html: "a" }) { text } }')).toEqual({ document: { text: "a" } });
});
