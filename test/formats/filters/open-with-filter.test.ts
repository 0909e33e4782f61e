import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { loadFilters } from "../../../src/formats/filters/load-filters.ts";
import { openWithFilter } from "../../../src/formats/filters/open-with-filter.ts";
import { keepNothing } from "../../../src/model/keep.ts";
import { DEFAULT_LIMITS } from "../../../src/model/limits.ts";
import { DEFAULT_READER_SETTINGS } from "../../../src/model/settings.ts";
import { isRunning } from "../../support/is-running.ts";
import { tempFolder } from "../../support/temp-folder.ts";
import { elementsIn } from "../../support/tree.ts";

const PRELUDE = 'const fs = require("fs"), args = process.argv.slice(2);';

afterEach(() => vi.unstubAllEnvs());

/** Runs a script as the filter for "café", and checks that its folder goes, whatever the outcome. */
async function run(
  script: string,
  output: string,
  { args = "#file", program = process.execPath, ...limits }: any = {},
) {
  const root = tempFolder({
    "my filter/runinfo": `documentstype: xyz\ncommand: "${program}" ./run.cjs ${args}\noutputformat: ${output}`,
    "my filter/run.cjs": PRELUDE + script,
  });
  const [filter] = (await loadFilters(root)).filters;
  const settings = { ...DEFAULT_READER_SETTINGS, limits: { ...DEFAULT_LIMITS, ...limits } };
  const watch = vi.fn();
  try {
    return await openWithFilter(
      filter,
      { bytes: Buffer.from("café"), type: "xyz", settings },
      { watch, keep: keepNothing },
    );
  } finally {
    expect(existsSync(watch.mock.calls[0][0].folder)).toBe(false);
    expect(watch).toHaveBeenLastCalledWith(null);
  }
}

const problem = (code: string, words: string) => ({ code, message: expect.stringContaining(words) });

test.each([
  ["text", "1", "PARAGRAPH", "<h1>café</h1>"],
  ["html", "1", "HEADING", "café"],
  ["textfile", "args[1]", "PARAGRAPH", "<h1>café</h1>"],
  ["htmlfile", "args[2]", "HEADING", "café"],
])("reads %s output", async (output, target, kind, text) => {
  const script = `fs.writeFileSync(${target}, "<h1>" + fs.readFileSync(args[0]) + "</h1>")`;
  const reader = await run(script, output, { args: "#file #outtxtfile #outhtmlfile" });
  expect(elementsIn(await reader.tree!())).toMatchObject([{ kind, text }]);
});

test("no output is an empty document", async () => {
  expect(await (await run("", "text")).tree!()).toEqual([]);
});

test("expands arguments once, with no shell, and passes few variables", async () => {
  vi.stubEnv("TOOL_FLAGS", "a b #file $HOME");
  const script = "console.log(JSON.stringify({ args, env: process.env, cwd: process.cwd() }))";
  const reader = await run(script, "text", { args: "--in=#file $TOOL_FLAGS $UNSET * ; a./b $TMPDIR" });
  const { args, env, cwd } = JSON.parse(await reader.text!());
  expect(args).toEqual([
    expect.stringMatching(`^--in=${cwd}/\\w+\\.xyz$`),
    "a b #file $HOME",
    "",
    "*",
    ";",
    "a./b",
    cwd,
  ]);
  expect(env).toMatchObject({ TMPDIR: cwd, PATH: process.env.PATH });
  expect(env).not.toHaveProperty("TOOL_FLAGS");
});

test("reads $SDMETAFILE", async () => {
  const reader = await run(
    'fs.writeFileSync(process.env.SDMETAFILE, "Title = a = b\\r\\nnoise\\nempty =\\nx=1")',
    "text",
  );
  const entries = [
    { key: "Title", value: "a = b" },
    { key: "x", value: "1" },
  ];
  expect(await reader.metadata!()).toEqual({ title: "a = b", entries });
});

test("with no list, the members are the files that the command left", async () => {
  const script = `fs.mkdirSync("in"); fs.writeFileSync("in/b.txt", "bb"); fs.chmodSync("in", 0);
    fs.writeFileSync("a.txt", "a"); fs.writeFileSync(process.env.SDMETAFILE, "k = v")`;
  const reader = await run(script, "dir");
  expect(await reader.members!()).toEqual([
    { path: "a.txt", size: 1 },
    { path: "in/b.txt", size: 2 },
  ]);
  expect(await reader.readMember!(1)).toEqual(Buffer.from("bb"));
});

test.each([
  ["unzip", '"Archive:  " + args[0] + "\\n  inflating: my notes.txt  \\n extracting: b.csv"'],
  ["tar -v", '"my notes.txt\\nb.csv"'],
  ["a verb", '"Extracting my notes.txt\\nExtracting b.csv"'],
  ["a count", '"Found 2 files"'],
])("progress like that of %s is not taken for a list", async (_, printed) => {
  const script = `fs.writeFileSync("my notes.txt", "a"); fs.writeFileSync("b.csv", "b"); console.log(${printed})`;
  expect(await (await run(script, "dir")).members!()).toEqual([
    { path: "b.csv", size: 1 },
    { path: "my notes.txt", size: 1 },
  ]);
});

test("a listed member that is missing or outside the folder fails alone", async () => {
  const script = `fs.writeFileSync("my notes", "a"); fs.writeFileSync("b.txt", "b"); fs.symlinkSync(__filename, "link");
    console.log(["HTML " + process.cwd() + "/my notes", " b.txt", "txt " + __filename, "txt link", "txt absent"].join("\\r\\n"))`;
  const reader = await run(script, "dir");
  expect(await reader.members!()).toMatchObject([
    { path: "my notes", type: "html" },
    { path: "b.txt", type: undefined },
    { path: "run.cjs", size: 0 },
    { path: "link", size: 0 },
    { path: "absent" },
  ]);
  const outcomes = [0, 1, 2, 3, 4].map((index) => reader.readMember!(index).then(String, (error) => error.code));
  expect(await Promise.all(outcomes)).toEqual(["a", "b", "FORBIDDEN", "FORBIDDEN", "FILTER_FAILED"]);
});

test("a failure names its cause, and keeps stderr out of the message", async () => {
  await expect(run('console.error("x".repeat(9000), "bad magic"); process.exitCode = 3', "text")).rejects.toMatchObject(
    {
      code: "FILTER_FAILED",
      message: "The filter my filter exited with status 3.",
      cause: expect.stringMatching(/^x{1,2000} bad magic$/),
    },
  );
  await expect(run("", "textfile")).rejects.toMatchObject(problem("FILTER_FAILED", "no readable output"));
  await expect(run("", "text", { program: "./absent" })).rejects.toMatchObject(problem("FILTER_FAILED", "ENOENT"));
});

test.each([
  ["--max-filter-output-bytes", 'setInterval(() => console.log("x".repeat(999)))'],
  ["--max-filter-output-bytes", 'setInterval(() => fs.appendFileSync("big", "x".repeat(999)))'],
  ["--max-filter-output-bytes", 'fs.writeFileSync("a", "x".repeat(4000)); console.log("txt a\\ntxt a")'],
  ["--max-archive-members", 'setInterval(() => fs.writeFileSync("f" + Math.random(), ""))'],
])("stops at %s: %s", async (flag, script) => {
  const limits = { maxFilterOutputBytes: 5000, maxArchiveMembers: 20 };
  await expect(run(script, "dir", limits)).rejects.toMatchObject(problem("LIMIT_EXCEEDED", flag));
});

test.each([
  ["ends", "child.unref()", 60, "read"],
  ["runs out of time", "", 3, "TIMEOUT"],
])("kills what a command started when it %s", async (_, ending, filterTimeoutSeconds, outcome) => {
  const pidFile = join(tempFolder(), "pid");
  const script = `const child = require("child_process").spawn("sleep", ["600"], { stdio: "inherit" });
    fs.writeFileSync(args[0], String(child.pid)); ${ending}`;
  const result = run(script, "text", { args: pidFile, filterTimeoutSeconds });
  expect(
    await result.then(
      () => "read",
      (error) => error.code,
    ),
  ).toBe(outcome);
  await expect.poll(() => isRunning(Number(readFileSync(pidFile, "utf8")))).toBe(false);
});
