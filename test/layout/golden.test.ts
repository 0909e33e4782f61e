import { readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { markdownOfPdf } from "./read-pdf.ts";

// To renew the expected files, run `npx vitest run test/layout/golden -u` and read the diff.
const names = readdirSync("fixtures/layout", { recursive: true, encoding: "utf8" }).sort();

async function expectMarkdown(pdf: string, name: string) {
  await expect(`${await markdownOfPdf(readFileSync(pdf))}\n`).toMatchFileSnapshot(resolve("fixtures/layout", name));
}

test.each(names.filter((name) => name.endsWith(".pdf")))("%s gives the Markdown beside it", (name) =>
  expectMarkdown(`fixtures/layout/${name}`, name.replace(/pdf$/, "md")),
);

test.each(names.filter((name) => /^cases.+\.md$/.test(name)))("%s is the Markdown of the case of its name", (name) =>
  expectMarkdown(`fixtures/${name.replace(/md$/, "pdf")}`, name),
);
