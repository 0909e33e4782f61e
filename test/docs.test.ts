import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { expect, test } from "vitest";
import { flagOf, LIMITS } from "../src/model/limits.ts";
import { CLI } from "./support/server.ts";
import { tempFolder } from "./support/temp-folder.ts";

const read = (path) => readFileSync(path, "utf8");
const blocks = (path, language) =>
  [...read(path).matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "gs"))].map(([, code]) => code);
const pages = ["README.md", ...readdirSync("docs").flatMap((file) => (file.endsWith(".md") ? `docs/${file}` : []))];

test.each(Object.entries(LIMITS))("%s is documented with its default", (name, { value }) => {
  const row = new RegExp(`^\\| \`${flagOf(name as any)}\` \\| ([\\d,.]+) ?(\\w*) \\|`, "m");
  const [, amount, unit] = row.exec(read("docs/errors-and-limits.md")) ?? [];
  expect(Number(amount?.replaceAll(",", "")) * ({ MiB: 2 ** 20, GiB: 2 ** 30 }[unit] ?? 1)).toBe(value);
});

test.each(pages)("the links of %s lead somewhere", (page) => {
  const prose = read(page).replace(/```.*?```|`[^`\n]*`/gs, "");
  const targets = [...prose.matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, target]) => join(dirname(page), target));
  expect(targets.filter((target) => !existsSync(target))).toEqual([]);
});

test.each(blocks("docs/library.md", "js"))("library example %# runs, and ends by itself", (code) => {
  const output = execFileSync(process.execPath, ["--input-type=module"], { input: code, encoding: "utf8" });
  expect(output).toMatch(/pageCount: \d|^# /m);
});

const commands = blocks("docs/cli.md", "sh").flatMap((block) => block.match(/^quire (extract|query).*/gm) ?? []);

test.each(commands)("%s", (command) => {
  const cwd = tempFolder();
  for (const name of ["fixtures", "schema"]) symlinkSync(resolve(name), join(cwd, name));
  const output = execFileSync("sh", ["-c", command.replace("quire", '"$0" "$1"'), process.execPath, CLI], { cwd });
  expect(output.length > 0 || readdirSync(cwd).length > 2).toBe(true);
});
