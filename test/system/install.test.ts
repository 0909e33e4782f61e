import { execFile } from "node:child_process";
import { existsSync, readFileSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { tempFolder } from "../support/temp-folder.ts";

const INSTALL_TIMEOUT_MS = 900_000;

const LIBRARY_USER = `
import { graphql } from "graphql";
import { createQuire, schema } from "quire";
const quire = await createQuire({ folder: ".", data: "data" });
const query = '{ document(source: { path: "a.pdf" }) { text page(number: 1) { words { ...W } render(dpi: 20) { base64 } } } }' +
  " fragment W on Word { text x0 @skip(if: true) }";
const request = { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify({ query }) };
const reply = await (await quire.fetch(new Request("http://localhost/graphql", request))).json();
const pages = await Promise.all(
  ["/", "/graphql"].map((path) => quire.fetch(new Request("http://localhost" + path, { headers: { accept: "text/html" } }))),
);
const stream = JSON.stringify({ query: '{ document(source: { path: "a.pdf" }) { pages @stream { words { text } } } }' });
const streamed = await (await quire.fetch(new Request("http://localhost/graphql", { ...request, body: stream }))).text();
const hosted = await graphql({ schema, source: query, contextValue: quire.context() });
console.log(JSON.stringify({ reply, hosted, streamed, statuses: pages.map(({ status }) => status), root: schema.getQueryType().name }));
await quire.close();
`;

async function run(cwd: string, program: string, ...args: string[]) {
  return (await promisify(execFile)(program, args, { cwd })).stdout.trim();
}

/** Packs a clone, because packing rebuilds dist/, which other tests are using. */
async function tarball() {
  const clone = tempFolder();
  await run(".", "git", "clone", "--quiet", ".", clone);
  symlinkSync(resolve("node_modules"), join(clone, "node_modules"));
  return join(clone, (await run(clone, "npm", "pack", "--silent")).split("\n").at(-1)!);
}

test.each([
  ["npm pack, beside graphql 17", tarball, ["graphql@17"]],
  ["a git URL", async () => `git+${pathToFileURL(".")}`, ["graphql@16", "--engine-strict"]],
])(
  "the last commit, installed elsewhere from %s, reads a PDF",
  async (_, source, more) => {
    const app = tempFolder({
      "package.json": '{ "private": true }',
      "a.pdf": readFileSync("fixtures/cases/ligatures.pdf"),
      "main.mjs": LIBRARY_USER,
    });
    await run(app, "npm", "install", "--prefer-offline", "--no-audit", "--no-fund", await source(), ...more);

    expect(await run(app, join(app, "node_modules/.bin/quire"), "extract", "a.pdf")).toContain("five fine floors");
    const document = {
      text: expect.stringContaining("five fine floors"),
      page: { words: expect.arrayContaining([{ text: "five" }]), render: { base64: expect.stringMatching(/^iVBOR/) } },
    };
    expect(JSON.parse(await run(app, process.execPath, "main.mjs"))).toEqual({
      reply: { data: { document } },
      hosted: { data: { document } },
      streamed: expect.stringMatching(/"items":.*"text":"five".*"hasNext":false/s),
      statuses: [200, 200],
      root: "Query",
    });
    for (const file of ["dist/types/src/index.d.ts", "schema/schema.graphql", "filters/unpack/runinfo"]) {
      expect(existsSync(join(app, "node_modules/quire", file)), file).toBe(true);
    }
  },
  INSTALL_TIMEOUT_MS,
);
