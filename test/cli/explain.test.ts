import { readFileSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { expect, test } from "vitest";
import { runQuire } from "../support/server.ts";
import { tempFolder } from "../support/temp-folder.ts";

const cwd = tempFolder({
  "wall.pdf": readFileSync("fixtures/layout/figures.pdf"),
  "draft.pdf": readFileSync("fixtures/layout/watermark-level.pdf"),
  "article.html": readFileSync("fixtures/article.html"),
  "notes.txt": "plain",
});
const explain = (...args) => runQuire(["explain", ...args], { cwd });

test("gives a page's decisions and order, and draws them on its image", async () => {
  const { status, stdout } = explain("wall.pdf", "--page", "1", "--dpi", "72");
  expect(status).toBe(0);
  expect(stdout).toMatch(/taken +figure .*: bars of several lengths on one foot/);
  expect(stdout).toMatch(/refused +heading .*: a sentence/);
  expect(stdout).toMatch(/taken +heading .*"Sea wall report": the file tags it as one/);
  const [, ...edges] = /3 +FIGURE +\[(\d+) (\d+) (\d+) (\d+)\]/.exec(stdout)!.map(Number);

  const image = sharp(readFileSync(join(cwd, "wall.pdf.page-1.png")));
  const { data, info } = await image.raw().toBuffer({ resolveWithObject: true });
  const overFigure = ((edges[1] - 3) * info.width + edges[0] + 50) * info.channels;
  expect([info.width, ...data.subarray(overFigure, overFigure + 3)]).toEqual([612, 0x1b, 0x87, 0x3b]);
});

test("gives the reasons for tables and watermarks", () => {
  const { stdout } = explain("draft.pdf", "--image", "out.png");
  expect(stdout).toMatch(/taken +watermark .*"DRAFT": faint, and printed over other text/);
  expect(stdout).toMatch(/taken +table .*: \w/);
});

test("says what a web page's article leaves out", () => {
  expect(explain("article.html").stdout).toMatch(/refused +body +"Share this guide": \w/);
});

test.each([
  [["wall.pdf", "--page", "2"], "There is no page 2"],
  [["notes.txt"], "nothing to explain"],
])("refuses %j", (args, message) => {
  expect(explain(...args)).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
});
