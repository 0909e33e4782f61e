import { ApolloClient, gql, HttpLink, InMemoryCache } from "@apollo/client";
import { Defer20220824Handler } from "@apollo/client/incremental";
import { Client, fetchExchange } from "@urql/core";
import { cacheExchange } from "@urql/exchange-graphcache";
import { afterEach, describe, expect, test, vi } from "vitest";
import { fixture } from "../support/forms.ts";
import { startServer } from "../support/server.ts";
import { tempFolder } from "../support/temp-folder.ts";

const { url } = await startServer({
  folder: tempFolder({
    ...Object.fromEntries(["report.pdf", "form.pdf", "cases/outlined-text.pdf"].map((path) => [path, fixture(path)])),
    "a.md": "The same words",
    "b.md": "The same words",
  }),
});
const sent = vi.fn(fetch);
const warned = vi.spyOn(console, "warn").mockImplementation(() => {});
afterEach(() => vi.clearAllMocks());

function apollo(cache = new InMemoryCache()) {
  const link = new HttpLink({ uri: url, fetch: sent });
  const client = new ApolloClient({ cache, link, incrementalHandler: new Defer20220824Handler() });
  return {
    ask: async (query: string): Promise<any> => (await client.query({ query: gql(query) })).data,
    watch: (query: string, see) => client.watchQuery({ query: gql(query) }).subscribe(({ data }) => data && see(data)),
  };
}

function graphcache(options = {}) {
  const exchanges = [cacheExchange(options), fetchExchange];
  const client = new Client({ url, fetch: sent, preferGetMethod: false, exchanges });
  return {
    ask: async (query: string) => (await client.query(query, {})).data,
    watch: (query: string, see) => client.query(query, {}).subscribe(({ data }) => data && see(data)),
  };
}

const ofFile = (path: string, fields: string, more = "") =>
  `{ document(source: { path: "${path}" } ${more}) { id ${fields} } }`;
const ofPage = (number: number, fields: string) => ofFile("report.pdf", `page(number: ${number}) { id ${fields} }`);

describe.each([
  ["Apollo Client", apollo],
  ["Graphcache", graphcache],
])("%s with its default cache", (_, connect) => {
  test("goes between two pages without a refetch or a warning", async () => {
    const { ask } = connect();
    const texts: string[] = [];
    for (const number of [1, 2, 1, 2]) texts.push((await ask(ofPage(number, "text"))).document.page.text);
    expect(texts[0]).not.toBe(texts[1]);
    expect(texts.slice(2)).toEqual(texts.slice(0, 2));
    expect(sent).toHaveBeenCalledTimes(2);
    expect(warned).not.toHaveBeenCalled();
  });

  test("keeps a page's render when its words are fetched", async () => {
    const { ask } = connect();
    const { render } = (await ask(ofPage(1, "render { url }"))).document.page;
    expect((await ask(ofPage(1, "words { text }"))).document.page.words.length).toBeGreaterThan(10);
    expect((await ask(ofPage(1, "render { url }"))).document.page.render).toEqual(render);
    expect(sent).toHaveBeenCalledTimes(2);
  });

  test("keeps apart the text that each `ocr` gives", async () => {
    const { ask } = connect();
    const textWith = async (ocr: string) =>
      (await ask(ofFile("cases/outlined-text.pdf", "text", `ocr: ${ocr}`))).document.text;
    const [auto, off, again] = [await textWith("AUTO"), await textWith("OFF"), await textWith("AUTO")];
    expect(off).not.toBe(auto);
    expect(again).toBe(auto);
    expect(sent).toHaveBeenCalledTimes(2);
    expect(warned).not.toHaveBeenCalled();
  });

  test("shares a file between a listing, `document` and `node`", async () => {
    const { ask } = connect();
    const listing = (fields: string) => `{ documents(glob: "report.pdf") { nodes { id ${fields} } } }`;
    const [{ id }] = (await ask(listing(""))).documents.nodes;
    await ask(ofFile("report.pdf", "pageCount"));
    await ask(`{ node(id: "${id}") { id ... on Document { name } } }`);
    expect((await ask(listing("name pageCount"))).documents.nodes).toMatchObject([
      { name: "report.pdf", pageCount: 4 },
    ]);
    expect(sent).toHaveBeenCalledTimes(3);
  });

  test("keeps the places of equal chunks of two files apart", async () => {
    const { ask } = connect();
    for (const path of ["a.md", "b.md", "a.md"]) {
      const { chunks } = (await ask(ofFile(path, "chunks { id place { document { id path } } }"))).document;
      expect(chunks[0].place.document.path).toBe(path);
    }
  });

  test("merges what `@defer` sends later", async () => {
    const seen: any[] = [];
    const watching = connect().watch(ofFile("form.pdf", "pageCount ... @defer { text }"), ({ document }) =>
      seen.push(document),
    );
    await expect.poll(() => seen.at(-1)?.text, { timeout: 30_000 }).toContain("Workshop booking");
    watching.unsubscribe();
    expect(seen[0].pageCount).toBe(2);
    expect(seen[0].text).toBeUndefined();
  });
});

const MERGED = ["Metadata", "Article", "Render", "Region", "Figure", "DocumentConnection"];
const KEYED = ["Document", "Page", "Chunk", "Job"];

test.each([
  [
    "Apollo Client",
    () =>
      apollo(new InMemoryCache({ typePolicies: Object.fromEntries(MERGED.map((type) => [type, { merge: true }])) })),
  ],
  [
    "Graphcache",
    () =>
      graphcache({
        keys: new Proxy({}, { get: (_, type: string) => (data) => (KEYED.includes(type) ? data.id : null) }),
      }),
  ],
])("%s, set as the docs say, merges objects that have no id without a warning", async (_, connect) => {
  const { ask } = connect();
  for (const field of ["title", "author", "title"]) await ask(ofFile("report.pdf", `metadata { ${field} }`));
  for (const field of ["url", "width", "url"]) await ask(ofPage(1, `render { ${field} }`));
  expect(sent).toHaveBeenCalledTimes(4);
  expect(warned).not.toHaveBeenCalled();
});
