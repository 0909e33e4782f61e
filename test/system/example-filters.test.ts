import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { CLI, startServer } from "../support/server.ts";

const server = await startServer({ folder: "filters", filters: "filters" });

async function read(path: string, fields = "text") {
  return (await server.data(`{ document(source: { path: "${path}" }) { ${fields} } }`)).document;
}

test("pdftotext takes the place of the built-in reader", async () => {
  const { text, pageCount } = await read("pdftotext/test/ligatures.pdf", "text pageCount");
  expect(text).toBe(execFileSync("pdftotext", ["-nopgbrk", "filters/pdftotext/test/ligatures.pdf", "-"]).toString());
  expect(pageCount).toBeNull();
});

test.each(["png", "pcx", "tga"])("identify reads %s", async (type) => {
  expect((await read(`identify/test/swatch.${type}`)).text).toBe(`Geometry: 12x8, Format: ${type.toUpperCase()}`);
});

test.each(["txz", "tbz2", "tar.xz", "tar.bz2"])("the members of a %s are read in turn", async (type) => {
  const { text } = await read(`unpack/test/harbour.${type}`);
  expect(text).toContain("It leaves hourly.");
  expect(text).toContain("High tide is at noon.");
});

test("LibreOffice reads abw", async () => {
  const { markdown } = await read("libreoffice/test/minutes.abw", "markdown");
  expect(markdown).toContain("The café on the pier reopens in **May**.");
});

test("`quire filters test` passes with no warning", () => {
  const output = execFileSync(process.execPath, [CLI, "filters", "test", "filters"]).toString();
  expect(output).toContain("9 passed, 0 failed");
  expect(output).not.toContain("warning");
});
