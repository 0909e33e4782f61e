import { extname, resolve } from "node:path";
import { buffer } from "node:stream/consumers";
import pLimit from "p-limit";
import { createServices } from "../../documents/create-services.ts";
import { describeOmission, type ReportedOmission } from "../../documents/omissions.ts";
import type { Services } from "../../documents/services.ts";
import { once } from "../../model/once.ts";
import { messageOf, type ProblemCode, QuireError } from "../../model/problem.ts";
import { diskFile } from "../../sources/disk-file.ts";
import { onDisk } from "../../sources/file-names.ts";
import type { Source } from "../../sources/source-file.ts";
import { type ServiceFlags, serviceOptions } from "../service-flags.ts";
import { CONVERTERS, type Job } from "./converters.ts";
import { findInputs, type Input, STDIN } from "./find-inputs.ts";
import type { PageRange } from "./page-ranges.ts";
import { Progress } from "./progress.ts";
import { pictureSaver } from "./save-pictures.ts";
import { folderSink, type SaveBeside, stdoutSink } from "./sinks.ts";

/** More than one, so that a worker has its next file while the last one is written. */
const FILES_PER_WORKER = 2;

export interface ExtractFlags extends ServiceFlags {
  to: keyof typeof CONVERTERS;
  out?: string;
  pages?: PageRange[];
  password?: string;
  type?: string;
  ocr: string;
  dpi: number;
  chunkChars?: number;
  chunkOverlap?: number;
}

export async function extract(paths: string[], flags: ExtractFlags): Promise<void> {
  const inputs = await findInputs(paths);
  const { out, to } = flags;
  if (inputs.length === 0) throw new Error(`There are no files in ${paths.join(", ")}.`);
  if (to === "png" && !out && (inputs.length > 1 || process.stdout.isTTY)) throw new Error("--to png needs --out.");

  const services = withAnyLocalFile(await createServices(serviceOptions(flags)));
  if (flags.data === undefined) services.kept = undefined;
  services.pool.warmUp(extname(inputs[0].name).slice(1).toLowerCase(), inputs.length);
  const sink = out ? folderSink(out, inputs) : stdoutSink(inputs.length > 1 && to !== "json" && to !== "chunks");
  const progress = new Progress(inputs.length, !out);
  await pLimit(services.pool.size * FILES_PER_WORKER).map(inputs, async (input) => {
    const faults = new Set<string>();
    try {
      if (input.problem) throw new QuireError(input.problem.code, input.problem.message);
      const onOmitted = (omission: ReportedOmission): unknown => faults.add(describeOmission(omission));
      await sink(input, (save) => CONVERTERS[to](jobFor(input, services, flags, onOmitted, save)));
    } catch (error) {
      faults.add(error instanceof QuireError ? `${error.code}: ${error.message}` : messageOf(error));
    }
    progress.advance(Array.from(faults, (fault) => `quire: ${input.path}: ${fault}`).join("\n"));
  });
  await services.pool.close();
  if (progress.failures > 0) process.exitCode = 1;
}

/** The user names their own files, so no folder confines them, and stdin may be as large as they are. */
function withAnyLocalFile(services: Services): Services {
  const limits = { ...services.limits, maxUploadBytes: services.limits.maxFileBytes };
  return {
    ...services,
    limits,
    folder: {
      open: async (path) => diskFile(onDisk(resolve(path)), path, limits),
      list: async () => ({ paths: [], unread: [] }),
    },
  };
}

function jobFor(
  { path }: Input,
  services: Services,
  { password, type, ocr, pages, dpi, chunkChars, chunkOverlap }: ExtractFlags,
  onOmitted: (omission: ReportedOmission) => unknown,
  save?: SaveBeside,
): Job {
  const linkImage = save && pictureSaver(save, services.pool.size);
  const source = once(async (): Promise<Source> => {
    return path === STDIN ? { upload: new File([await buffer(process.stdin)], "") } : { path };
  });
  return {
    ranges: pages,
    dpi,
    chunkSize: { maxChars: chunkChars, overlap: chunkOverlap },
    savesPictures: save !== undefined,
    async select<Fields>(fields: string): Promise<Fields> {
      const { runOperation } = await import("../../graphql/run-operation.ts");
      const { data, errors, extensions } = await runOperation(
        services,
        {
          source: `query ($source: Source!, $password: String, $type: String, $ocr: OcrMode!) {
          document(source: $source, password: $password, type: $type, ocr: $ocr) { ${fields} } }`,
          variableValues: { source: await source(), password, type, ocr: ocr.toUpperCase() },
        },
        { linkImage },
      );
      if (errors) throw new QuireError((errors[0].extensions.code as ProblemCode) ?? "BAD_INPUT", errors[0].message);
      for (const omission of (extensions?.omissions ?? []) as ReportedOmission[]) onOmitted(omission);
      return data?.document as Fields;
    },
  };
}
