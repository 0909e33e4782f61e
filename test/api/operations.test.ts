import { readdirSync, readFileSync } from "node:fs";
import { isEnumType, isIntrospectionType, isSpecifiedScalarType, parse } from "graphql";
import { expect, test } from "vitest";
import { StreamPagesDocument } from "../../schema/generated/client.ts";
import { createQuire, schema } from "../../src/index.ts";
import { startServer } from "../support/server.ts";
import { tempFolder } from "../support/temp-folder.ts";

const { post, url } = await startServer();
const read = (path) => readFileSync(path, "utf8");

const operationsIn = (folder: string) =>
  readdirSync(folder)
    .filter((file) => file.endsWith(".graphql"))
    .map((file) => [file, read(`${folder}/${file}`)]);
const tabs = operationsIn("schema/operations");
const examples = ["README.md", ...readdirSync("docs").map((file) => `docs/${file}`)]
  .filter((file) => file.endsWith(".md"))
  .flatMap((file) =>
    [...read(file).matchAll(/```graphql\n(.*?)```/gs)].map(([, text], n) => [`${file} #${n + 1}`, text]),
  );

test.each([
  ...tabs,
  ...["viewer", "mcp"].flatMap((folder) => operationsIn(`schema/operations/${folder}`)),
  ...examples,
])("%s runs without errors", async (_, query) => {
  for (const definition of parse(query).definitions) {
    if (definition.kind !== "OperationDefinition") continue;
    const body = JSON.stringify({ query, operationName: definition.name?.value });
    const answer = await (await post("", {}, { body })).text();
    expect(answer).toContain('"data":{');
    expect(answer).not.toContain('"errors"');
  }
});

test("GraphiQL has the operations as tabs, and loads no script from elsewhere", async () => {
  const page = await (await fetch(url, { headers: { accept: "text/html" } })).text();
  for (const [, query] of tabs) expect(page.includes(JSON.stringify(query))).toBe(true);
  expect(/<script[^>]* src=/.test(page.slice(0, page.indexOf("prepareBlob")))).toBe(false);
});

test("every type, field, argument and enum value has a description", () => {
  const types = Object.values(schema.getTypeMap()).filter((t) => !isIntrospectionType(t) && !isSpecifiedScalarType(t));
  const members = types.flatMap((type: any) =>
    isEnumType(type) ? type.getValues() : Object.values(type.getFields?.() ?? {}),
  );
  const all = [...types, ...members, ...members.flatMap((member: any) => member.args ?? [])];
  expect(all.length).toBeGreaterThan(200);
  expect(all.filter(({ description }) => !description).map(({ name }) => name)).toEqual([]);
});

async function partsOf(query) {
  const response = await post(query, {}, { headers: { accept: "multipart/mixed" } });
  return (await response.text()).split("\r\n").flatMap((line) => (line.startsWith("{") ? JSON.parse(line) : []));
}

test("@stream sends the pages after the first part, in order", async () => {
  const [first, ...rest] = await partsOf(StreamPagesDocument);
  const pages = rest.flatMap(({ incremental = [] }) => incremental.flatMap(({ items }) => items));
  expect(first.data.document.pages).toEqual([]);
  expect(pages.map(({ number }) => number)).toEqual(
    Array.from({ length: first.data.document.pageCount }, (_, n) => n + 1),
  );
  expect(pages.every(({ text }) => text.length > 0)).toBe(true);
});

test("@defer sends words later, and a deferred failure has its code", async () => {
  const [first, ...rest] = await partsOf(`{ document(source: { path: "report.pdf" }) {
    name ... @defer { page(number: 1) { words { text } } } ... @defer { chunks(maxChars: 0) { markdown } } } }`);
  const later = rest.flatMap(({ incremental = [] }) => incremental);
  expect(first.data).toEqual({ document: { name: "report.pdf" } });
  expect(later.find(({ data }) => data.page).data.page.words.length).toBeGreaterThan(10);
  expect(later.find(({ errors }) => errors).errors[0].extensions.code).toBe("BAD_INPUT");
});

test("the library's fetch handler mounts below a path", async () => {
  const quire = await createQuire({ folder: "fixtures", data: tempFolder(), basePath: "/documents" });
  const query = `{ document(source: { path: "report.pdf" }) { downloadUrl page(number: 1) { words { text } render(width: 9) { url } } } }`;
  const init = { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify({ query }) };
  const response = await quire.fetch(new Request("http://localhost/documents/graphql", init));
  expect(response).toBeInstanceOf(Response);
  const { downloadUrl, page } = (await response.json()).data.document;
  const { words, render } = page;
  const download = await (await quire.fetch(new Request(downloadUrl))).arrayBuffer();
  expect(Buffer.from(download).equals(readFileSync("fixtures/report.pdf"))).toBe(true);
  expect(words.length).toBeGreaterThan(10);
  expect(render.url).toMatch("http://localhost/documents/files/");
  const png = Buffer.from(await (await quire.fetch(new Request(render.url))).arrayBuffer());
  expect(png.readUInt32BE(16)).toBe(9);
  await quire.close();
});
