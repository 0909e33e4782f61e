import { readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { describeTables, picturesIn } from "./describe-tables.ts";

// To renew the expected files, run `npx vitest run test/layout/tables/golden -u` and read the diff.
const pictures = readdirSync("fixtures/tables").filter((name) => name.endsWith(".txt"));

test.each(pictures)("%s gives the decisions and tables beside it", async (name) => {
  const pages = picturesIn(readFileSync(`fixtures/tables/${name}`, "utf8"));
  const described = pages.map(([title, picture]) => `=== ${title}\n${describeTables(picture)}`);
  await expect(described.join("\n")).toMatchFileSnapshot(resolve("fixtures/tables", name.replace(/txt$/, "expected")));
});
