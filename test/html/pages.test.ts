import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { articleOf, openHtml } from "./support.ts";

const FOLDER = `${import.meta.dirname}/../../fixtures/articles`;

// `npx vitest run test/html/pages --update` renews the expected files, or writes those of a new page.
test.each(readdirSync(FOLDER).filter((name) => name.endsWith(".html")))("%s", async (name) => {
  const page = readFileSync(`${FOLDER}/${name}`);
  const { markdown, text, html, ...facts } = await articleOf(page);
  const decisions: string[] = [];
  await (await openHtml(page)).articleTree!({}, (decision) => {
    decisions.push(`${decision.isTaken ? "+" : "-"} ${decision.rule}: ${decision.text}`);
  });
  const metadata = Object.entries(facts).map(([field, value]) => `${field}: ${JSON.stringify(value)}`);
  const sections = { metadata: metadata.join("\n"), decisions: decisions.join("\n"), markdown, text, html };
  const output = Object.entries(sections).map(([title, content]) => `===== ${title}\n${content}\n`);
  await expect(output.join("\n")).toMatchFileSnapshot(`${FOLDER}/${name.replace(/html$/, "txt")}`);
});
