import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { openWithFilter } from "../formats/filters/open-with-filter.ts";
import type { FileFilter } from "../model/file-filter.ts";
import { keepNothing } from "../model/keep.ts";
import type { Limits } from "../model/limits.ts";
import { messageOf } from "../model/problem.ts";
import { DEFAULT_READER_SETTINGS } from "../model/settings.ts";
import { writeText } from "../write/text.ts";

const PREVIEW_LENGTH = 60;

/** Picks the filter by the file's name alone, so that no built-in reader can pass a test in its place. */
export async function testFilters(filters: FileFilter[], limits: Limits): Promise<void> {
  const counts = { passed: 0, failed: 0 };
  for (const filter of filters) {
    const names = await readdir(join(filter.folder, "test")).catch(() => []);
    const files = names.filter((name) => name.toLowerCase().endsWith(`.${filter.type}`)).sort();
    if (files.length === 0) console.log(`none  ${filter.name}/test has no .${filter.type} file`);
    for (const file of files) {
      const label = `${filter.name}/test/${file}`;
      try {
        console.log(`ok    ${label}: ${await preview(filter, file, limits)}`);
        counts.passed++;
      } catch (error) {
        console.log(`FAIL  ${label}: ${messageOf(error)} ${messageOf((error as Error).cause ?? "")}`.trim());
        counts.failed++;
      }
    }
  }
  console.log(`${counts.passed} passed, ${counts.failed} failed`);
  if (counts.failed > 0 || counts.passed === 0) process.exitCode = 1;
}

/** The start of what the filter gives. Rejects when that is nothing, or when a member cannot be read. */
async function preview(filter: FileFilter, file: string, limits: Limits): Promise<string> {
  const bytes = await readFile(join(filter.folder, "test", file));
  const settings = { ...DEFAULT_READER_SETTINGS, limits };
  const reader = await openWithFilter(
    filter,
    { bytes, type: filter.type, settings },
    { watch() {}, keep: keepNothing },
  );
  const members = (await reader.members?.()) ?? [];
  for (const index of members.keys()) await reader.readMember?.(index);
  const parts = [
    ...members.map(({ path }) => path),
    writeText((await reader.tree?.()) ?? []),
    ...((await reader.metadata?.())?.entries ?? []).map(({ key, value }) => `${key} = ${value}`),
  ].filter(Boolean);
  if (parts.length === 0) throw new Error("The filter gave no text, members or metadata.");
  return JSON.stringify(parts.join(" | ").slice(0, PREVIEW_LENGTH));
}
