import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { articleOf } from "./support.ts";

const cases = readdirSync("fixtures/cases").filter((name) => name.endsWith(".html"));

test.each(cases)("%s", async (name) => {
  const { baseUrl, expect: expected } = JSON.parse(readFileSync(`fixtures/cases/${name}.json`, "utf8"));
  const article: any = await articleOf(readFileSync(`fixtures/cases/${name}`), { baseUrl });
  for (const [key, wanted] of Object.entries<any>(expected)) {
    const [, field, check] = /^(\w+)(Contains|Lacks)$/.exec(key) ?? [];
    if (check === "Contains") for (const part of wanted) expect(article[field]).toContain(part);
    else if (check === "Lacks") for (const part of wanted) expect(article[field]).not.toContain(part);
    else expect(article[key], key).toEqual(wanted);
  }
});
