import { execFileSync } from "node:child_process";
import { readFileSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { CLI, startServer } from "../support/server.ts";
import { tempFolder } from "../support/temp-folder.ts";

const chunksOf = (...args: string[]) =>
  execFileSync(process.execPath, [CLI, "extract", "--to", "chunks", ...args], { encoding: "utf8" })
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));

test("--to chunks gives the API's chunks, a line each, with their files and places", async () => {
  const zip = join(tempFolder({ "a.zip": zipSync({ "in/note.txt": Buffer.from("A note.") }) }), "a.zip");
  const size = ["--chunk-chars", "400", "--chunk-overlap", "80"];
  const lines = chunksOf("fixtures/report.pdf", zip, ...size);
  expect(lines.pop()).toMatchObject({
    path: zip,
    text: expect.stringContaining("A note."),
    place: { member: "in/note.txt" },
  });

  const { document } = await (
    await startServer({ folder: "." })
  ).data(`{ document(source: { path: "fixtures/report.pdf" }) { modifiedAt
    chunks(maxChars: 400, overlap: 80) { id markdown text headings place { pageNumber } boxes { pageNumber x0 top x1 bottom } } } }`);
  const file = { path: "fixtures/report.pdf", modifiedAt: document.modifiedAt };
  expect(lines).toMatchObject(document.chunks.map((chunk) => ({ ...file, ...chunk })));
  expect(lines[0].place).toEqual({ member: null, pageNumber: 1, slideNumber: null, sheetName: null });
  expect(chunksOf("fixtures/report.pdf", "--pages", "2", ...size)).toEqual(
    lines.filter(({ place }) => place.pageNumber === 2),
  );
});

test("the manual's refresh reads only changed files, and embeds only changed chunks", async () => {
  const [, code] = /```js\n(.*?)```/s.exec(readFileSync("docs/agents.md", "utf8"))!;
  const { refresh } = await import(join(tempFolder({ "refresh.mjs": code }), "refresh.mjs"));
  const sections = (...words: string[]) =>
    words.map((word) => `# ${word}\n\n${`${word} rises. `.repeat(120)}`).join("\n\n");
  const folder = tempFolder({ "a.md": sections("Tide", "Wind"), "b.md": sections("Fog"), "c.md": sections("Rain") });
  const server = await startServer({ folder });
  const index = new Map();
  async function pass() {
    const [read, embedded]: string[][] = [[], []];
    const ask = (query, variables) => read.push(variables.path) && server.data(query, variables);
    await refresh(ask, index, (text) => embedded.push(/\w+/.exec(text)![0]));
    return { read: read.filter(Boolean), embedded };
  }
  expect(await pass()).toEqual({ read: ["a.md", "b.md", "c.md"], embedded: ["Tide", "Wind", "Fog", "Rain"] });
  writeFileSync(join(folder, "a.md"), sections("Swell", "Tide"));
  utimesSync(join(folder, "a.md"), 1000, 1000);
  rmSync(join(folder, "c.md"));
  expect(await pass()).toEqual({ read: ["a.md"], embedded: ["Swell"] });
  expect([...index].map(([path, { vectors }]) => [path, vectors.size])).toEqual([
    ["a.md", 2],
    ["b.md", 1],
  ]);
});
