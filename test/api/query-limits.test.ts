import { zipSync } from "fflate";
import { getIntrospectionQuery } from "graphql";
import { expect, test } from "vitest";
import { book } from "../support/book.ts";
import { codesOf, queryOf, startServer } from "../support/server.ts";
import { tempFolder } from "../support/temp-folder.ts";

const folder = tempFolder({ "book.pdf": await book(20) });
const of = (fields) => queryOf("book.pdf", fields);
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index)).join(" ");
const standard = await startServer({ folder });

test.each([
  ["--max-query-aliases", of(`page(number: 1) { ${times(1000, (n) => `r${n}: render { base64 }`)} }`)],
  ["--max-query-depth", of(`${"children { ".repeat(30)} name ${"}".repeat(30)}`)],
  ["--max-query-depth", `{${"a{".repeat(3300)}a${"}".repeat(3301)}`],
  ["--max-query-tokens", of("name ".repeat(20_000))],
  ["--max-query-fields", of("name ".repeat(2000))],
  [
    "--max-query-fields",
    `${of("...F0")} ${times(40, (n) => `fragment F${n} on Document { name ...F${n + 1} ...F${n + 1} }`)}`,
  ],
])("%s refuses before any work", async (setting, query) => {
  const { errors } = await standard.ask(query);
  expect(errors).toMatchObject([{ message: expect.stringContaining(setting), extensions: { code: "LIMIT_EXCEEDED" } }]);
  expect(standard.counters.tasksRun).toBe(0);
});

test("introspection fits, and a cycle of fragments is named", async () => {
  expect((await standard.ask(getIntrospectionQuery())).errors).toBeUndefined();
  const { errors } = await standard.ask(`${of("...A")} fragment A on Document { ...A }`);
  expect(errors![0].message).toContain("within itself");
});

test.each([
  ["--max-query-pages", { maxQueryPages: 19 }, "text"],
  ["--max-query-pixels", { maxQueryPixels: 100_000 }, "pages { render(dpi: 72) { base64 } }"],
  ["--max-response-bytes", { maxResponseBytes: 2000 }, times(10, (n) => `t${n}: text`)],
  ["--max-response-bytes", { maxResponseBytes: 2000 }, "pages { words { text x0 x1 } }"],
  ["--max-pages", { maxPages: 19 }, "pageCount"],
])("%s holds at run time", async (setting, limits, fields) => {
  const { errors } = await (await startServer({ folder, limits })).ask(of(fields));
  expect(errors![0]).toMatchObject({
    message: expect.stringContaining(setting),
    extensions: { code: "LIMIT_EXCEEDED" },
  });
});

test.each([
  ["with its length stated", (body) => body],
  ["sent in chunks", (body) => new Blob([body]).stream()],
])("a body over the limit is refused %s, and one under it is read", async (_, send) => {
  const { post } = await startServer({ limits: { maxUploadBytes: 1000 } });
  const padded = (bytes) => ({ body: send(`{"query":"{__typename}"${" ".repeat(bytes)}}`), duplex: "half" });
  expect(await (await post("", {}, padded(100_000))).json()).toEqual({ data: { __typename: "Query" } });
  const refused = await post("", {}, padded(4_200_000));
  expect([refused.status, codesOf(await refused.json())]).toEqual([413, ["LIMIT_EXCEEDED"]]);
});

test("every word of a thousand pages comes back in one query", async () => {
  const { data } = await startServer({ folder: tempFolder({ "book.pdf": await book(1000) }) });
  const { document } = await data(of("pages { words { text x0 top x1 bottom } }"));
  expect(document.pages.flatMap(({ words }) => words)).toHaveLength(5000);
});

test("many members are read, unless they are more than their file's size accounts for", async () => {
  const zipOf = (content) => zipSync(Object.fromEntries(Array.from({ length: 30 }, (_, n) => [n, content])));
  const files = { "flat.zip": zipOf(Buffer.from("a")), "copies.zip": zipOf(zipOf(Buffer.from("a"))) };
  const { ask } = await startServer({ folder: tempFolder(files), limits: { maxPackedMembers: 5 } });
  const list = (path) => ask(`{ document(source: { path: "${path}" }) { children { children { size } } } }`);
  expect((await list("flat.zip")).errors).toBeUndefined();
  expect((await list("copies.zip")).errors![0].message).toContain("--max-packed-members");
});
