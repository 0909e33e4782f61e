import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { meros } from "meros/browser";
import relay from "relay-runtime";
import { expect, test } from "vitest";
import { startServer } from "../support/server.ts";
import { tempFolder } from "../support/temp-folder.ts";

const { url } = await startServer();
const require = createRequire(import.meta.url);

const OPERATIONS = [
  `query appFilesQuery { ...appFiles }`,
  `fragment appFiles on Query
    @refetchable(queryName: "appMoreFilesQuery")
    @argumentDefinitions(first: { type: "Int", defaultValue: 2 }, after: { type: "String" }) {
    documents(glob: "*", first: $first, after: $after) @connection(key: "app_documents") { edges { node { path } } }
  }`,
  `query appPageQuery($number: Int!) { document(source: { path: "form.pdf" }) { page(number: $number) { ...appPage } } }`,
  `fragment appPage on Page @refetchable(queryName: "appPageAgainQuery") { number text }`,
  `query appBodyQuery { document(source: { path: "form.pdf" }) { pageCount ...appBody @defer } }`,
  `fragment appBody on Document @refetchable(queryName: "appBodyAgainQuery") { text }`,
];
const project = tempFolder({
  "relay.config.json": JSON.stringify({
    src: "src",
    schema: "schema.graphql",
    language: "javascript",
    eagerEsModules: false,
  }),
  "schema.graphql": readFileSync("schema/generated/relay.graphql"),
  "src/app.js": OPERATIONS.map((text) => `graphql\`${text}\`;`).join("\n"),
});
execFileSync(process.execPath, [resolve("node_modules/relay-compiler/cli.js"), "--noWatchman"], { cwd: project });
const compiled = (name: string) => require(join(project, `src/__generated__/${name}.graphql.js`));

/** The network layer is the one that the docs give. */
function connect() {
  const [, code] = /```js\n(function fetchQuire.*?)```/s.exec(readFileSync("docs/client-caches.md", "utf8"))!;
  const fetchQuire = new Function("url", "Observable", "meros", `return ${code}`)(url, relay.Observable, meros);
  const environment = new relay.Environment({ network: relay.Network.create(fetchQuire) });
  const run = (name: string, variables = {}) =>
    new Promise<any[]>((complete, error) => {
      const seen: any[] = [];
      relay
        .fetchQuery(environment, compiled(name), variables)
        .subscribe({ next: (data) => seen.push(data), complete: () => complete(seen), error });
    }).then((seen) => seen.at(-1));
  const read = (name: string, owner) => environment.lookup(relay.getSelector(compiled(name), owner)).data;
  return { environment, run, read };
}

test("pages through the folder by @connection", async () => {
  const { run, read } = connect();
  const root = await run("appFilesQuery");
  const paths = () => read("appFiles", root).documents.edges.map(({ node }) => node.path);
  expect(paths()).toEqual(["article.html", "briefing.pptx"]);
  await run("appMoreFilesQuery", { first: 2, after: read("appFiles", root).documents.pageInfo.endCursor });
  expect(paths()).toEqual(["article.html", "briefing.pptx", "budget.xlsx", "bundle.zip"]);
});

test("keeps both of two pages, and fetches one again by @refetchable", async () => {
  const { environment, run, read } = connect();
  const first = (await run("appPageQuery", { number: 1 })).document.page;
  await run("appPageQuery", { number: 2 });
  expect(environment.check(relay.createOperationDescriptor(compiled("appPageQuery"), { number: 1 })).status).toBe(
    "available",
  );
  const { id, text } = read("appPage", first);
  const other = connect();
  expect(other.read("appPage", (await other.run("appPageAgainQuery", { id })).node)).toMatchObject({ number: 1, text });
});

test("merges what @defer sends later", async () => {
  const { run, read } = connect();
  const { document } = await run("appBodyQuery");
  expect(document.pageCount).toBe(2);
  expect(read("appBody", document).text).toContain("Workshop booking");
});
