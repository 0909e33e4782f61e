import { execFile } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { promisify } from "node:util";
import { beforeAll, expect, test } from "vitest";
import { startServer } from "./support/server.ts";
import { tempFolder } from "./support/temp-folder.ts";

const page = readFileSync("docs/typed-clients.md", "utf8");
const { url } = await startServer();
const files = [...page.matchAll(/^`([\w./-]+)`:\n\n```\w+\n(.*?)^```/gms)];
const project = tempFolder({
  "package.json": '{ "type": "module" }',
  ...Object.fromEntries(files.map(([, path, code]) => [path, code.replace("http://127.0.0.1:4000/graphql", url)])),
});

const npx = (program: string, ...args: string[]) =>
  promisify(execFile)(process.execPath, [resolve("node_modules/.bin", program), ...args], { cwd: project });

/** Gives the project just the packages that the page installs, as links to our own copies. */
function install() {
  const words = [...page.matchAll(/^npm install (?:--save-dev )?(.*)/gm)].flatMap(([, list]) => list.split(" "));
  for (const name of words.map((word) => word.replace(/^\.\.\/|@\d+$/, ""))) {
    const link = join(project, "node_modules", name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(name === "quire" ? resolve() : resolve("node_modules", name), link);
  }
}

beforeAll(async () => {
  install();
  await npx("graphql-codegen");
});

test.each(["src/with-fetch.ts", "src/with-urql.ts"])("%s prints what the page says", async (script) => {
  expect((await npx("tsx", script)).stdout).toBe(/```text\n(.*?)```/s.exec(page)![1]);
});

test("the examples type-check, and a field that was not selected does not", async () => {
  const misuse = `import type { SummaryQuery } from "./gql/graphql";
    // @ts-expect-error
    export const size = (result: SummaryQuery) => result.document?.size;`;
  writeFileSync(join(project, "src/misuse.ts"), misuse);
  expect((await npx("tsc").catch((failure) => failure)).stdout).toBe("");
});
