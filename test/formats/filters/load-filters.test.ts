import { join } from "node:path";
import { expect, test } from "vitest";
import { loadFilters } from "../../../src/formats/filters/load-filters.ts";
import { tempFolder } from "../../support/temp-folder.ts";

test("loads each subfolder, and warns with file and line", async () => {
  const root = tempFolder({
    "README.txt": "",
    "empty/src/runinfo": "documentstype: hidden format: text",
    "a/runinfo": Buffer.from("\ufeffdocumentstype: LOG\r\nformat: text\r\ncolour: red", "utf16le"),
    "b/runinfo": "\ufeffdocumentstype: log format: text\ndocumentstype: x command: ./absent outputformat: text",
  });
  const { filters, warnings } = await loadFilters(root);
  expect(filters).toEqual([
    { type: "log", name: "a", folder: join(root, "a"), command: [], output: "text" },
    { type: "x", name: "b", folder: join(root, "b"), command: ["./absent"], output: "text" },
  ]);
  expect(warnings).toEqual([
    `${root}/a/runinfo:3: unknown key "colour"`,
    `${root}/b/runinfo:1: skipped "log": the filter a already reads it`,
    `${root}/b/runinfo:2: "x" will fail: ${root}/b/absent is not installed or not executable`,
  ]);
});

test("says when the folder is missing or holds no filter", async () => {
  const root = tempFolder({ runinfo: "documentstype: a format: text" });
  expect((await loadFilters(root)).warnings).toEqual([expect.stringContaining("no subfolder has a runinfo")]);
  await expect(loadFilters(join(root, "absent"))).rejects.toMatchObject({ code: "BAD_INPUT" });
});
