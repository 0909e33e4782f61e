import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { OverviewDocument, PageWordsDocument } from "../../schema/generated/client.ts";
import { book } from "../support/book.ts";
import { queryOf, startServer } from "../support/server.ts";
import { tempFolder } from "../support/temp-folder.ts";

const folder = tempFolder({ "long.pdf": await book(500), "short.pdf": await book(3), "copy.pdf": await book(3) });

test("identity fields parse nothing, and pageCount extracts no page", async () => {
  const { data, counters } = await startServer({ folder });
  await data(queryOf("long.pdf", "name size sha256 mediaType"));
  expect(counters.documentsParsed).toBe(0);
  const { document } = await data(OverviewDocument, { source: { path: "long.pdf" } });
  expect(document?.pageCount).toBe(500);
  expect(counters).toMatchObject({ documentsParsed: 1, pagesExtracted: 0 });
});

test("one page's text and words share one extraction, and pay for no structure or image", async () => {
  const { data, counters } = await startServer({ folder });
  const { document } = await data(PageWordsDocument, { source: { path: "long.pdf" }, number: 400 });
  expect(document?.page?.text).toBe("Leaf 400 of the book");
  expect(document?.page?.words?.map(({ text }) => text)).toEqual(["Leaf", "400", "of", "the", "book"]);
  expect(counters).toMatchObject({ pagesExtracted: 1, pagesStructured: 0, pagesRendered: 0 });

  const image = await fetch(document!.page!.render!.url);
  expect(image.headers.get("content-type")).toBe("image/png");
  expect(counters.pagesRendered).toBe(1);
});

test("one page's Markdown does not pay for the whole document", async () => {
  const { data, counters } = await startServer({ folder });
  await data(queryOf("long.pdf", "page(number: 250) { markdown }"));
  expect(counters.pagesExtracted).toBeLessThan(30);
});

test("a search stops reading once it has its hits", async () => {
  const { data, counters } = await startServer({ folder });
  const { document } = await data(queryOf("long.pdf", `search(query: "leaf", first: 2) { pageNumber }`));
  expect(document.search).toEqual([{ pageNumber: 1 }, { pageNumber: 2 }]);
  expect(counters.pagesExtracted).toBeLessThan(100);
});

test("aliases and copies of one document share one parse, and pages go in batches", async () => {
  const { data, counters } = await startServer({ folder, limits: { cacheBytes: 1 } });
  await data(`{
    a: document(source: { path: "short.pdf" }) { text pages { words { text } } }
    b: document(source: { path: "short.pdf" }) { pages { text markdown } }
    c: document(source: { path: "copy.pdf" }) { pageCount }
  }`);
  expect(counters.documentsParsed).toBe(1);

  const before = { ...counters };
  await data(queryOf("long.pdf", "text pages { text words { text } }"));
  expect(counters.pagesExtracted - before.pagesExtracted).toBe(500);
  expect(counters.tasksRun - before.tasksRun).toBeLessThan(100);
});

test("a later request is served from the cache, by content", async () => {
  const { data, counters } = await startServer({ folder });
  const first = await data(queryOf("short.pdf", "text"));
  const tasks = counters.tasksRun;
  expect(await data(queryOf("copy.pdf", "text"))).toEqual(first);
  expect(counters.tasksRun).toBe(tasks);
});

test("the cache keeps within its size", async () => {
  const { data, services } = await startServer({ folder, limits: { cacheBytes: 20_000 } });
  await data(queryOf("long.pdf", "text"));
  expect(services.cache.bytes).toBeGreaterThan(10_000);
  expect(services.cache.bytes).toBeLessThanOrEqual(20_000);
});

test("a file that changes is read again, even at the same size, and its old URLs end", async () => {
  const changing = tempFolder({ "note.txt": "first" });
  const { data } = await startServer({ folder: changing });
  const before = (await data(queryOf("note.txt", "text downloadUrl"))).document;
  writeFileSync(join(changing, "note.txt"), "other");
  expect([before.text, (await data(queryOf("note.txt", "text"))).document.text]).toEqual(["first", "other"]);
  expect((await fetch(before.downloadUrl)).status).toBe(404);
});

test("each file of a long listing is opened once", async () => {
  const books = await Promise.all(Array.from({ length: 30 }, async (_, n) => [`${n}.pdf`, await book(1, `no. ${n}`)]));
  const { data, counters } = await startServer({ folder: tempFolder(Object.fromEntries(books)) });
  await data("{ documents { nodes { text } } }");
  expect(counters).toMatchObject({ documentsParsed: 30, pagesExtracted: 30 });
});

test("several workers give the pages in order", async () => {
  const { data, counters, services } = await startServer({ folder, workers: 2 });
  services.pool.warmUp("pdf");
  const { document } = await data(queryOf("long.pdf", "text"));
  expect(document.text.match(/\d+/g).map(Number)).toEqual(Array.from({ length: 500 }, (_, index) => index + 1));
  expect(counters).toMatchObject({ documentsParsed: 2, pagesExtracted: 500 });
});
