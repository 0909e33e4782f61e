import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { book } from "../support/book.ts";
import { codesOf, startServer } from "../support/server.ts";
import { tempFolder } from "../support/temp-folder.ts";

const long = await book(125, "of a leaf, a LEAF");
const folder = tempFolder({
  "long.pdf": long,
  "notes.txt": "leaf ".repeat(7),
  "files.zip": zipSync({
    "a.txt": Buffer.from("leaf leaf"),
    "inner.zip": zipSync({ "b.pdf": await book(2), "c.txt": Buffer.from("leaf") }),
  }),
  "slow.zip": zipSync(
    Object.fromEntries(["a", "b", "c"].map((name) => [`${name}.txt`, Buffer.from(`${name}${"a".repeat(60)}!`)])),
  ),
});
const { ask, data, counters } = await startServer({ folder });
const SEARCH = `query ($path: String!, $query: String!, $regex: Boolean! = false, $first: Int! = 100, $after: String) {
  document(source: { path: $path }) { hitCount(query: $query, regex: $regex)
    search(query: $query, regex: $regex, first: $first, after: $after) { cursor text boxes { x0 } place { pageNumber document { path } } } } }`;

test.each([
  ["long.pdf", 375, 100],
  ["notes.txt", 7, 3],
  ["files.zip", 5, 1],
])("every hit of %s is reached once by its cursors, and counted", async (path, count, first) => {
  const all = (await data(SEARCH, { path, query: "leaf", first: 1000 })).document;
  const paged: any[] = [];
  for (let more = true; more; ) {
    const { search } = (await data(SEARCH, { path, query: "leaf", first, after: paged.at(-1)?.cursor })).document;
    paged.push(...search);
    more = search.length === first;
  }
  expect([all.hitCount, new Set(paged.map(({ cursor }) => cursor)).size]).toEqual([count, count]);
  expect(paged).toEqual(all.search);
});

test("a regular expression finds its matches, with their boxes", async () => {
  const { search, hitCount } = (await data(SEARCH, { path: "long.pdf", query: "^leaf 12\\d\\b|\\-|q*", regex: true }))
    .document;
  expect(search.map(({ text }) => text)).toEqual([0, 1, 2, 3, 4, 5].map((digit) => `Leaf 12${digit}`));
  expect([hitCount, search[0].boxes, search[0].place.pageNumber]).toEqual([6, [{ x0: 20 }], 120]);
});

test("a pattern that backtracks is a TIMEOUT, once, and costs no worker", async () => {
  const reply = await ask(
    `{ document(source: { path: "slow.zip" }) { search(query: "(a+)+$", regex: true) { text } } }`,
  );
  expect([codesOf(reply), reply.data.document.search, counters.workersLost]).toEqual([["TIMEOUT"], null, 0]);
});

test.each([
  { query: "(", regex: true },
  { query: "a", after: "leaf" },
])("%j is refused", async (variables) => {
  expect(codesOf(await ask(SEARCH, { path: "files.zip", ...variables }))).toContain("BAD_INPUT");
});
