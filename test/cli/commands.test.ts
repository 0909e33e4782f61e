import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { PDFDocument } from "pdf-lib";
import sharp from "sharp";
import { describe, expect, test, vi } from "vitest";
import { childrenOf } from "../../bench/processes.ts";
import { book } from "../support/book.ts";
import { isRunning } from "../support/is-running.ts";
import { CLI, runQuire } from "../support/server.ts";
import { tempFolder } from "../support/temp-folder.ts";

const cwd = tempFolder({
  "book.pdf": await book(4),
  "locked.pdf": readFileSync("fixtures/cases/encrypted-user-password.pdf"),
  "mixed.zip": zipSync({
    "a.txt": Buffer.from("readable"),
    "locked.pdf": readFileSync("fixtures/cases/encrypted-user-password.pdf"),
  }),
  "drive/a.pdf": await book(1, "in a"),
  "drive/a.txt": "plain a",
  "drive/bad.pdf": "",
  "drive/sub/sums.csv": "item,sum\n=1+1,-5\n",
  "drive/.hidden": "no",
  "count.graphql": "\ufeffquery ($path: String!) { document(source: { path: $path }) { pageCount } }",
});
const quire = (args, options = {}) => runQuire(args, { cwd, ...options });

test.each([[[]], [["serve"]], [["extract"]], [["query"]]])("%j has help", (command) => {
  expect(quire([...command, "--help"])).toMatchObject({ status: 0, stdout: expect.stringContaining("Usage: quire") });
});

describe("extract", () => {
  test("prints chosen pages, in the order given", () => {
    const { status, stdout } = quire(["extract", "book.pdf", "--pages", "3-,1"]);
    expect([status, stdout]).toEqual([0, "Leaf 3 of the book\n\nLeaf 4 of the book\n\nLeaf 1 of the book\n"]);
  });

  test("reads stdin, with a password from the environment", () => {
    const options = {
      input: readFileSync(join(cwd, "locked.pdf")),
      env: { ...process.env, QUIRE_PASSWORD: "grün-42" },
    };
    expect(quire(["extract", "--to", "markdown"], options).stdout).toContain("Locker request");
  });

  test("writes what it can of a container, names what it left out, and fails", () => {
    const { status, stdout, stderr } = quire(["extract", "mixed.zip"]);
    expect([status, stdout]).toEqual([1, expect.stringContaining("readable")]);
    expect(stderr).toMatch(/^quire: mixed.zip: locked.pdf: PASSWORD_REQUIRED: .*\n$/);
    const query = quire(["query", "-"], { input: '{ document(source: { path: "mixed.zip" }) { text } }' });
    expect([query.status, JSON.parse(query.stdout).extensions.omissions.length]).toEqual([1, 1]);
  });

  test.runIf(process.platform === "linux")("reads a file whose name is not UTF-8", () => {
    const folder = tempFolder();
    writeFileSync(Buffer.from(`${folder}/café.txt`, "latin1"), "old");
    expect(quire(["extract", folder])).toMatchObject({ status: 0, stdout: "old\n" });
  });

  test.runIf(process.platform === "linux")("Ctrl-C ends a worker that is too busy to notice", async () => {
    const child = spawn(process.execPath, [CLI, "extract", "-", "--workers", "1"]);
    const worker = await vi.waitUntil(() => childrenOf(child.pid!)[0], { timeout: 60_000 });
    process.kill(worker, "SIGSTOP");
    child.kill("SIGINT");
    expect(await once(child, "exit")).toEqual([null, "SIGINT"]);
    await vi.waitUntil(() => !isRunning(worker), { timeout: 60_000 });
  });

  test.each([[[]], [["--pages", "1"]]])(
    "with %j, Markdown links the pictures that are saved beside it",
    async (flags) => {
      const pdf = await PDFDocument.load(await book(1));
      const photo = await sharp({ create: { width: 90, height: 60, channels: 3, background: "red" } })
        .png()
        .toBuffer();
      pdf.getPage(0).drawImage(await pdf.embedPng(photo), { x: 20, y: 120, width: 90, height: 60 });
      const folder = tempFolder({ "my (1) #a.pdf": await pdf.save() });
      const out = tempFolder();
      expect(quire(["extract", folder, "--to", "markdown", "--out", out, ...flags]).status).toBe(0);
      const [, url] = /!\[\]\((.*)\)/.exec(readFileSync(join(out, "my (1) #a.md"), "utf8"))!;
      expect(url).toMatch(/^my%20%281%29%20%23a-figure-\w+\.png$/);
      const picture = readFileSync(join(out, decodeURIComponent(url)));
      expect((await sharp(picture).stats()).dominant).toMatchObject({ r: 248, g: 8 });
    },
  );

  test("goes on past a bad file, names it, and fails", () => {
    const { status, stdout, stderr } = quire(["extract", "drive", "missing.pdf"]);
    expect(stdout.match(/==> .* <==/g)).toEqual(["a.pdf", "a.txt", "sub/sums.csv"].map((f) => `==> drive/${f} <==`));
    expect(stderr).toMatch(/drive\/bad.pdf: MALFORMED/);
    expect(stderr).toMatch(/missing.pdf: NOT_FOUND/);
    expect(status).toBe(1);
  });

  test("no output replaces an input or another output", () => {
    const folder = tempFolder({ "a.txt": "mine\r\n", "b.md": "one", "b.csv": "two", "sub/c.md": "three" });
    expect(quire(["extract", folder, "--out", folder]).status).toBe(0);
    const written = readdirSync(folder, { recursive: true }).filter((file) => /txt$/.test(String(file)));
    expect(written.sort()).toEqual(["a.txt", "a.txt-2.txt", "b.csv.txt", "b.md.txt", "sub/c.txt"]);
    expect(readFileSync(join(folder, "a.txt"), "utf8")).toBe("mine\r\n");
  });

  test("writes page images, JSON and CSV", () => {
    const out = tempFolder();
    quire(["extract", "book.pdf", "--to", "png", "--pages", "2-3", "--dpi", "72", "--out", out]);
    expect(readdirSync(out)).toEqual(["book-page-2.png", "book-page-3.png"]);
    expect(readFileSync(join(out, "book-page-2.png")).readUInt32BE(16)).toBe(300);
    const json = JSON.parse(quire(["extract", "book.pdf", "--to", "json"]).stdout);
    expect([json.pageCount, json.pages[1].words[1].text]).toEqual([4, "2"]);
    expect(quire(["extract", "drive/sub/sums.csv", "--to", "csv"]).stdout).toMatch(/'=1\+1"?,-5/);
  });

  test.each([
    [["book.pdf", "--pages", "9"], "There is no page 9"],
    [["book.pdf", "--pages", "3-1"], "Give pages from 1"],
    [["drive/a.txt", "--pages", "1"], "no pages"],
    [["book.pdf", "--to", "png"], "--out"],
    [["book.pdf", "--max-pages", "3"], "LIMIT_EXCEEDED"],
    [["locked.pdf"], "PASSWORD_REQUIRED"],
  ])("refuses %j", (args, message) => {
    expect(quire(["extract", ...args])).toMatchObject({
      status: 1,
      stdout: "",
      stderr: expect.stringContaining(message),
    });
  });
});

test("query runs an operation, and fails with its errors", () => {
  const run = (path) => quire(["query", "count.graphql", "--variables", JSON.stringify({ path })]);
  expect(run("book.pdf")).toMatchObject({ status: 0, stdout: '{"data":{"document":{"pageCount":4}}}\n' });
  expect(run("locked.pdf")).toMatchObject({ status: 1, stdout: expect.stringContaining("PASSWORD_REQUIRED") });
});

test.each([{}, { QUIRE_ALLOW_UNAUTHENTICATED: "false" }, { QUIRE_TOKEN: "" }])(
  "serve stays on loopback with %j",
  (env) => {
    const { status, stderr } = quire(["serve", "--host", "0.0.0.0"], {
      env: { ...process.env, ...env },
      timeout: 30_000,
    });
    expect([status, stderr]).toEqual([1, expect.stringContaining("--token")]);
  },
);
