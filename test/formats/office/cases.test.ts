import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { writeMarkdown } from "../../../src/write/markdown/writer.ts";
import { writeText } from "../../../src/write/text.ts";
import { fixture, treeOf } from "../../support/read-file.ts";

test.each(readdirSync("fixtures/cases").filter((name) => /\.(?:docx|xlsx|pptx|csv)$/.test(name)))(
  "%s",
  async (name) => {
    const tree = await treeOf(name, fixture(`cases/${name}`));
    for (const [key, parts] of Object.entries<any>(JSON.parse(String(fixture(`cases/${name}.json`))).expect)) {
      const output = key.startsWith("text") ? writeText(tree) : writeMarkdown(tree);
      for (const part of parts) expect(output.includes(part), `${key} ${part}`).toBe(key.endsWith("Contains"));
    }
  },
);
