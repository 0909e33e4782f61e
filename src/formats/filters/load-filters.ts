import { constants } from "node:fs";
import { access, readdir, readFile } from "node:fs/promises";
import { delimiter, join, resolve } from "node:path";
import { legacyHookDecode } from "@exodus/bytes/encoding.js";
import { errnoOf } from "../../model/errno.ts";
import type { FileFilter } from "../../model/file-filter.ts";
import { QuireError } from "../../model/problem.ts";
import { expandCommand } from "./expand-command.ts";
import { parseRuninfo } from "./parse-runinfo.ts";

export interface LoadedFilters {
  /** One for each type. */
  filters: FileFilter[];
  /** Each starts with its file and line. */
  warnings: string[];
}

/** Reads `runinfo` in each subfolder, in name order. The first filter for a type keeps it. */
export async function loadFilters(root: string): Promise<LoadedFilters> {
  const names = await readdir(root).catch((error) => {
    throw new QuireError("BAD_INPUT", `The filters folder ${root} cannot be read (${errnoOf(error)}).`);
  });
  const loaded: LoadedFilters = { filters: [], warnings: [] };
  for (const name of names.sort()) await loadFolder(root, name, loaded);
  if (loaded.filters.length === 0 && loaded.warnings.length === 0) {
    loaded.warnings.push(`${root}: no subfolder has a runinfo file with a section`);
  }
  return loaded;
}

async function loadFolder(root: string, name: string, { filters, warnings }: LoadedFilters): Promise<void> {
  const file = join(root, name, "runinfo");
  const bytes = await readFile(file).catch((error) => {
    const errno = errnoOf(error);
    if (errno !== "ENOENT" && errno !== "ENOTDIR") warnings.push(`${file}: cannot be read (${errno})`);
  });
  if (!bytes) return;
  const parsed = parseRuninfo(legacyHookDecode(bytes));
  const warn = (line: number, message: string): number => warnings.push(`${file}:${line}: ${message}`);
  for (const { line, message } of parsed.warnings) warn(line, message);
  for (const { line, ...section } of parsed.sections) {
    const filter = { ...section, name, folder: resolve(root, name) };
    const rival = filters.find(({ type }) => type === filter.type);
    if (rival) {
      warn(line, `skipped "${filter.type}": the filter ${rival.name} already reads it`);
      continue;
    }
    const [program] = expandCommand(filter);
    if (program !== undefined && !(await canRun(program))) {
      warn(line, `"${filter.type}" will fail: ${program} is not installed or not executable`);
    }
    filters.push(filter);
  }
}

async function canRun(program: string): Promise<boolean> {
  const folders = program.includes("/") ? [""] : (process.env.PATH ?? "").split(delimiter);
  const checks = await Promise.allSettled(folders.map((folder) => access(join(folder, program), constants.X_OK)));
  return checks.some(({ status }) => status === "fulfilled");
}
