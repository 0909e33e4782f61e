import { readFileSync } from "node:fs";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { book } from "../support/book.ts";
import { codesOf, startServer } from "../support/server.ts";
import { tempFolder } from "../support/temp-folder.ts";

const mail = (body, attached) =>
  `Subject: Trees\r\nContent-Type: multipart/mixed; boundary=b\r\n\r\n--b\r\n\r\n${body}\r\n--b\r\nContent-Disposition: attachment; filename=note.txt\r\n\r\n${attached}\r\n--b--\r\n`;
const folder = tempFolder({
  "a.txt": "leaf and leaf",
  "b/mail.eml": mail("One leaf", "Another leaf"),
  "c.zip": zipSync({ "old.eml": Buffer.from(mail("Nothing", "A pressed leaf")) }),
  "d-locked.pdf": readFileSync("fixtures/cases/encrypted-user-password.pdf"),
  "e.pdf": await book(2),
  ".hidden.txt": "leaf",
});
const { ask, data, post } = await startServer({ folder });
const SEARCH = `query ($query: String! = "leaf", $glob: String! = "**/*", $first: Int! = 100, $after: String) {
  search(query: $query, glob: $glob, first: $first, after: $after) { cursor place { pageNumber document { id name } } } }`;

test("hits come in path order from files, members and attachments, and an unread file is named", async () => {
  const reply: any = await ask(SEARCH);
  expect(reply.data.search.map(({ place }) => [place.document.name, place.pageNumber ?? ""].join(" ").trim())).toEqual([
    "a.txt",
    "a.txt",
    "mail.eml",
    "note.txt",
    "note.txt",
    "e.pdf 1",
    "e.pdf 2",
  ]);
  expect(reply.extensions.omissions).toMatchObject([{ code: "PASSWORD_REQUIRED", document: "d-locked.pdf" }]);
  const { id } = reply.data.search[4].place.document;
  expect((await data(`{ document(source: { id: "${id}" }) { text } }`)).document.text).toContain("A pressed leaf");
});

test("cursors reach every hit once", async () => {
  const paged: any[] = [];
  for (let more = true; more; ) {
    const { search } = await data(SEARCH, { first: 1, after: paged.at(-1)?.cursor });
    paged.push(...search);
    more = search.length > 0;
  }
  expect(paged).toEqual((await data(SEARCH)).search);
});

test("it stops reading once it has its hits", async () => {
  const many = Object.fromEntries(Array.from({ length: 50 }, (_, index) => [`${100 + index}.txt`, `leaf ${index}`]));
  const { data, counters } = await startServer({ folder: tempFolder(many) });
  expect((await data(SEARCH, { first: 3 })).search).toHaveLength(3);
  expect(counters.documentsParsed).toBeLessThan(8);
});

test("@stream sends the hits after the first part", async () => {
  const response = await post(
    '{ search(query: "leaf") @stream { text } }',
    {},
    { headers: { accept: "multipart/mixed" } },
  );
  const [first, ...rest] = (await response.text())
    .split("\r\n")
    .flatMap((line) => (line.startsWith("{") ? JSON.parse(line) : []));
  expect(first.data).toEqual({ search: [] });
  expect(rest.flatMap(({ incremental = [] }) => incremental.flatMap(({ items }) => items))).toHaveLength(7);
  expect(rest.flatMap(({ extensions }) => extensions?.omissions ?? [])).toHaveLength(1);
});

test.each([
  [{ glob: "../*" }, "FORBIDDEN"],
  [{ after: Buffer.from("1.0").toString("base64url") }, "BAD_INPUT"],
])("%j is %s", async (variables, code) => {
  expect(codesOf(await ask(SEARCH, variables))).toEqual([code]);
});
