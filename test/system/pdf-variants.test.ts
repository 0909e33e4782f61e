import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { openPdf } from "../support/pdf.ts";

async function everything(bytes: Uint8Array, password?: string) {
  const reader = await openPdf(bytes, { password });
  const pages = await Promise.all(
    [1, 2, 3, 4].flatMap((page) => [reader.pages!.content(page), reader.pages!.links!(page)]),
  );
  const metadata = await reader.metadata!();
  return [pages, await reader.outline!(), { ...metadata, entries: new Set(metadata.entries) }];
}

it.each([
  ["--linearize", undefined],
  ["--object-streams=disable --stream-data=uncompress", undefined],
  ["--qdf", undefined],
  ["--allow-weak-crypto --encrypt user owner 40 --", "user"],
  ["--allow-weak-crypto --encrypt user owner 128 --use-aes=n --", "user"],
  ["--encrypt user owner 128 --use-aes=y --", "user"],
  ["--object-streams=disable --encrypt user owner 128 --use-aes=y --", "owner"],
  ["--encrypt user owner 256 --force-R5 --", "user"],
  ["--encrypt user owner 256 --", "user"],
  ["--object-streams=disable --encrypt user owner 256 --", "owner"],
])("reads the same after qpdf %s", async (options, password) => {
  const rewritten = execFileSync("qpdf", [...options.split(" "), "fixtures/report.pdf", "-"]);
  expect(await everything(rewritten, password)).toEqual(await everything(readFileSync("fixtures/report.pdf")));
});
