import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { book } from "../support/book.ts";
import { codesOf, startServer } from "../support/server.ts";
import { tempFolder } from "../support/temp-folder.ts";

const bytes = (text) => Buffer.from(text);
const folder = tempFolder({
  "book.pdf": await book(3),
  "locked.pdf": readFileSync("fixtures/cases/encrypted-user-password.pdf"),
  "files.zip": zipSync({ "a.txt": bytes("Alder"), "inner.zip": zipSync({ "b.csv": bytes("x,y\n1,2") }) }),
  ".secret.txt": "hidden",
});
const { ask, data, counters } = await startServer({ folder });
const open = async (args, fields = "id") => (await data(`{ document(${args}) { ${fields} } }`)).document;
const NODE = `query ($id: ID!, $password: String) { node(id: $id, password: $password) {
  id __typename ... on Document { name text } ... on Page { number pageText: text } } }`;

test("an id names a document as it was opened, and reads nothing", async () => {
  const tasks = counters.tasksRun;
  const ways = ["", ", ocr: AUTO", ', type: ".PDF"', ', password: "x"', ", ocr: OFF", ', type: "txt"'];
  const ids = await Promise.all(ways.map(async (way) => (await open(`source: { path: "book.pdf" }${way}`)).id));
  expect(ids.map((id) => ids.indexOf(id))).toEqual([0, 0, 0, 0, 4, 5]);
  expect(counters.tasksRun).toBe(tasks);
  for (const id of ids) expect((await open(`source: { id: "${id}" }`)).id).toBe(id);
});

test("a page's id opens it", async () => {
  const { page } = await open('source: { path: "book.pdf" }', "page(number: 2) { id }");
  expect((await data(NODE, page)).node).toEqual({
    ...page,
    __typename: "Page",
    number: 2,
    pageText: "Leaf 2 of the book",
  });
  expect(codesOf(await ask(NODE, { id: page.id.replace("_2_", "_4_") }))).toEqual(["NOT_FOUND"]);
});

test("an id holds no password", async () => {
  const { id } = await open('source: { path: "locked.pdf" }, password: "grün-42"', "id text");
  expect(codesOf(await ask(NODE, { id }))).toEqual(["PASSWORD_REQUIRED"]);
  expect((await data(NODE, { id, password: "grün-42" })).node.text).toContain("Locker");
});

test("a member's id opens it, also after the rest of its archive changes", async () => {
  const { children } = await open('source: { path: "files.zip" }', "children { id children { id } }");
  expect((await data(NODE, children[1].children[0])).node).toMatchObject({ name: "b.csv", text: "x\ty\n1\t2" });
  expect(
    await open(
      `source: { id: "${children[1].children[0].id}" }`,
      "container { name container { name container { name } } }",
    ),
  ).toEqual({
    container: { name: "inner.zip", container: { name: "files.zip", container: null } },
  });
  writeFileSync(join(folder, "files.zip"), zipSync({ "0.txt": bytes("New"), "a.txt": bytes("Alder") }));
  expect((await data(NODE, { id: children[0].id })).node.text).toBe("Alder");
  expect(codesOf(await ask(NODE, { id: children[1].id }))).toEqual(["NOT_FOUND"]);
});

test("a stored document keeps the store's id, and is deleted by any of its ids", async () => {
  const { id } = (await data('mutation { storeDocument(source: { path: "book.pdf" }) { id } }')).storeDocument;
  expect(id).toMatch(/^[0-9a-f]{32}$/);
  const other = await open(`source: { id: "${id}" }, ocr: OFF`);
  expect(other.id).not.toBe(id);
  const remove = (each) => ask("mutation ($id: ID!) { deleteDocument(id: $id) }", each);
  expect(codesOf(await remove(await open('source: { path: "book.pdf" }')))).toEqual(["BAD_INPUT"]);
  expect((await remove(other)).data).toEqual({ deleteDocument: true });
  expect(codesOf(await ask(NODE, { id }))).toEqual(["NOT_FOUND"]);
});

test("bytes that a request brought have an id by content, which opens nothing", async () => {
  const ids = await Promise.all(
    ["<p>a", "<p>a", "<p>b"].map(async (html) => (await open(`source: { html: "${html}" }`)).id),
  );
  expect(ids.map((id) => ids.indexOf(id))).toEqual([0, 0, 2]);
  expect(codesOf(await ask(NODE, { id: ids[0] }))).toEqual(["NOT_FOUND"]);
});

test.each([
  [["path", ".secret.txt", "", "AUTO", [], []], "FORBIDDEN"],
  [["path", "../book.pdf", "", "AUTO", [], []], "FORBIDDEN"],
  [["html", "<p>a", "", "AUTO", [], []], "NOT_FOUND"],
  [["path", "book.pdf", "", "SOMETIMES", [], []], "NOT_FOUND"],
  [7, "NOT_FOUND"],
])("the made-up id %j is %s", async (name, code) => {
  const id = `doc_${Buffer.from(JSON.stringify(name)).toString("base64url")}`;
  expect(codesOf(await ask(NODE, { id }))).toEqual([code]);
});

test("a chunk's id outlasts an edit elsewhere, and differs from its copy's in another file", async () => {
  const idsOf = async (path, first) => {
    writeFileSync(join(folder, path), `# A\n\n${first}\n\n# B\n\nSame.`);
    return (await open(`source: { path: "${path}" }`, "chunks { id }")).chunks.map(({ id }) => id);
  };
  const ids = [...(await idsOf("a.md", "One.")), ...(await idsOf("a.md", "Two.")), ...(await idsOf("b.md", "Two."))];
  expect(ids.map((id) => ids.indexOf(id))).toEqual([0, 1, 2, 1, 4, 5]);
});
