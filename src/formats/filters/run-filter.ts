import { mkdtemp, realpath, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { errnoOf } from "../../model/errno.ts";
import type { FileFilter, FilterHost, FilterJob } from "../../model/file-filter.ts";
import type { Limits } from "../../model/limits.ts";
import type { Metadata } from "../../model/metadata.ts";
import { QuireError } from "../../model/problem.ts";
import { sha256Of } from "../../model/sha256.ts";
import { expandCommand } from "./expand-command.ts";
import { endJob } from "./job-folder.ts";
import { parseMetadataFile, readMembers, readOutput, type UnpackedMember } from "./read-output.ts";
import { runCommand } from "./run-command.ts";

const INHERITED_VARIABLES = /^(PATH|HOME|USER|LOGNAME|LANG|LANGUAGE|LC_\w+|TZ|LD_LIBRARY_PATH)$/;
const STEM_LENGTH = 16;

type WatchJob = FilterHost["watch"];

interface FilterResult {
  /** Text or HTML, or the members of a `dir` filter. */
  output: Uint8Array | UnpackedMember[];
  metadata: Metadata;
}

/** Leaves no process and no file behind, so the result is all in memory. */
export async function runFilter(
  filter: FileFilter,
  bytes: Uint8Array,
  limits: Limits,
  watch: WatchJob,
): Promise<FilterResult> {
  let job: FilterJob | undefined;
  const cleanUp = (): void => job && endJob(job);
  const track: WatchJob = (next) => {
    job = next ?? undefined;
    watch(next);
  };
  process.once("exit", cleanUp);
  try {
    const folder = await mkdtemp(join(await realpath(tmpdir()), "quire-filter-"));
    track({ folder });
    return await runInFolder(filter, bytes, limits, folder, (pid) => track({ folder, pid }));
  } catch (cause) {
    if (cause instanceof QuireError) throw cause;
    throw new QuireError("FILTER_FAILED", `The filter ${filter.name} could not run (${errnoOf(cause)}).`, { cause });
  } finally {
    process.off("exit", cleanUp);
    cleanUp();
    track(null);
  }
}

async function runInFolder(
  filter: FileFilter,
  bytes: Uint8Array,
  limits: Limits,
  folder: string,
  onGroup: (pid?: number) => void,
): Promise<FilterResult> {
  // Named by content: every run gives the same output, and no archive member can have the name.
  const stem = join(folder, sha256Of(bytes).slice(0, STEM_LENGTH));
  const files = { "#file": `${stem}.${filter.type}`, "#outtxtfile": `${stem}.txt`, "#outhtmlfile": `${stem}.html` };
  const variables = { TMPDIR: folder, PWD: folder, SDMETAFILE: `${stem}.sdmeta` };
  await writeFile(files["#file"], bytes);

  const stdout = await runCommand({
    subject: `The filter ${filter.name}`,
    argv: expandCommand(filter, { ...files, ...variables }),
    env: { ...inheritedVariables(), ...variables },
    folder,
    inputBytes: bytes.length,
    limits,
    onSpawn: onGroup,
  }).finally(onGroup);

  const metadataFile = await readOutput(folder, variables.SDMETAFILE);
  const metadata = parseMetadataFile(metadataFile instanceof QuireError ? "" : metadataFile.toString());
  if (filter.output === "text" || filter.output === "html") return { output: stdout, metadata };
  if (filter.output === "dir") {
    return {
      output: await readMembers(folder, stdout.toString(), [files["#file"], variables.SDMETAFILE], limits),
      metadata,
    };
  }
  const output = await readOutput(folder, files[filter.output === "textfile" ? "#outtxtfile" : "#outhtmlfile"]);
  if (output instanceof QuireError) throw output;
  return { output, metadata };
}

function inheritedVariables(): NodeJS.ProcessEnv {
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => INHERITED_VARIABLES.test(name)));
}
