import { readFileSync } from "node:fs";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { stream, writePdf } from "../support/pdf.ts";
import { codesOf, queryOf, startServer } from "../support/server.ts";
import { tempFolder } from "../support/temp-folder.ts";

const TOO_MANY_OPERATORS = "q Q ".repeat(100);

/** Each page shows its word, or passes the limit on operators where that is null. */
function pdfOf(words: (string | null)[]) {
  const font = "/Resources << /Font << /F << /Subtype /Type1 /BaseFont /Helvetica >> >> >>";
  const kids = words.map((_, index) => `${3 + 2 * index} 0 R`).join(" ");
  return writePdf([
    "<< /Type /Catalog /Pages 2 0 R >>",
    `<< /Type /Pages /Kids [${kids}] /Count ${words.length} /MediaBox [0 0 400 300] ${font} >>`,
    ...words.flatMap((word, index) => [
      `<< /Type /Page /Parent 2 0 R /Contents ${4 + 2 * index} 0 R >>`,
      stream(word ? `BT /F 10 Tf 50 150 Td (${word}) Tj ET` : TOO_MANY_OPERATORS),
    ]),
  ]);
}

const locked = readFileSync("fixtures/cases/encrypted-user-password.pdf");
const torn = pdfOf(["Alder", null, "Cedar"]);
const folder = tempFolder({
  "torn.pdf": torn,
  "all-torn.pdf": pdfOf([null, null]),
  "mostly-torn.pdf": pdfOf(["Alder", ...Array(6).fill(null)]),
  "whole.pdf": pdfOf(["Alder"]),
  "mixed.zip": zipSync({
    "a.txt": Buffer.from("Alder"),
    "locked.pdf": locked,
    "inner.zip": zipSync({ "torn.pdf": torn }),
    "long.pdf": pdfOf(Array(12).fill("Birch")),
  }),
  "locked.zip": zipSync({ "locked.pdf": locked }),
  "large.txt": "x".repeat(200_000),
});
const limits = { maxPageOperators: 50, maxPages: 10, maxFileBytes: 100_000 };
const { ask, post } = await startServer({ folder, limits });
const of = (path, fields): Promise<any> => ask(queryOf(path, fields));

const PAGE_TWO = { code: "LIMIT_EXCEEDED", document: "torn.pdf", members: [], pageNumber: 2 };

test("a page that cannot be read leaves a note in its place", async () => {
  const { data, errors } = await of(
    "torn.pdf",
    "text markdown html chunks { text } omissions { code place { pageNumber } }",
  );
  const { text, markdown, html, chunks, omissions } = data.document;
  expect(errors).toBeUndefined();
  for (const written of [text, markdown, html, chunks[0].text]) {
    expect(written).toMatch(/Alder.*\[Page 2 was not read\. LIMIT_EXCEEDED: .*--max-page-operators.*Cedar/s);
  }
  expect(omissions).toEqual([{ code: "LIMIT_EXCEEDED", place: { pageNumber: 2 } }]);
});

test.each(["text", "markdown", "tables { index }", "figures { caption }", 'search(query: "cedar") { text }'])(
  "`%s` alone reports it in the extensions, each time that it is asked",
  async (field) => {
    for (const _ of [1, 2]) expect((await of("torn.pdf", field)).extensions.omissions).toMatchObject([PAGE_TWO]);
  },
);

test("a deferred field reports it too", async () => {
  const query = `{ document(source: { path: "torn.pdf" }) { name ... @defer { text } } }`;
  const parts = await (await post(query, {}, { headers: { accept: "multipart/mixed" } })).text();
  expect(parts).toMatch(/"omissions":\[\{"code":"LIMIT_EXCEEDED"/);
});

test("a whole document has none", async () => {
  expect(await of("whole.pdf", "text omissions { code }")).toEqual({
    data: { document: { text: "Alder", omissions: [] } },
  });
});

test("members that are locked or over a limit, and their pages, are listed with their places", async () => {
  const { data, extensions } = await of(
    "mixed.zip",
    'search(query: "alder") { place { pageNumber document { path } } } omissions { code place { pageNumber document { path } } }',
  );
  const placeOf = ({ place }) => [place.document.path, place.pageNumber];
  expect(data.document.search.map(placeOf)).toEqual([
    ["a.txt", null],
    ["torn.pdf", 1],
  ]);
  expect(data.document.omissions.map((each) => [each.code, ...placeOf(each)])).toEqual([
    ["PASSWORD_REQUIRED", "locked.pdf", null],
    ["LIMIT_EXCEEDED", "torn.pdf", 2],
    ["LIMIT_EXCEEDED", "long.pdf", null],
  ]);
  expect(extensions.omissions.map(({ members }) => members.join("/")).sort()).toEqual([
    "inner.zip/torn.pdf",
    "locked.pdf",
    "long.pdf",
  ]);
});

test.each([
  ["all-torn.pdf", "LIMIT_EXCEEDED"],
  ["mostly-torn.pdf", "LIMIT_EXCEEDED"],
  ["locked.zip", "PASSWORD_REQUIRED"],
])("the fields of %s fail", async (path, code) => {
  const reply = await of(path, 'text markdown search(query: "fir") { text }');
  expect(reply.data.document).toEqual({ text: null, markdown: null, search: null });
  expect(codesOf(reply)).toEqual([code, code, code]);
});

test("the request's own limit is no omission", async () => {
  const small = await startServer({ folder, limits: { maxQueryPages: 5 } });
  const reply = await small.ask(`{ document(source: { path: "mixed.zip" }) { text } }`);
  expect([reply.data.document.text, reply.errors?.[0].message]).toEqual([
    null,
    expect.stringMatching("--max-query-pages"),
  ]);
});

test("a file over the limit does not null its listing", async () => {
  const reply = await ask(`{ documents(glob: "{large.txt,whole.pdf}") { nodes { path sha256 } } }`);
  expect(reply.data.documents.nodes).toEqual([
    { path: "large.txt", sha256: null },
    { path: "whole.pdf", sha256: expect.stringMatching(/^[0-9a-f]{64}$/) },
  ]);
  expect(codesOf(reply)).toEqual(["LIMIT_EXCEEDED"]);
});
