import type { FileFilter, FilterHost } from "../../model/file-filter.ts";
import { folderStamp } from "../../model/folder-stamp.ts";
import type { Metadata } from "../../model/metadata.ts";
import { QuireError } from "../../model/problem.ts";
import type { Reader, ReaderInput } from "../../model/reader.ts";
import { builtInFormat } from "../registry.ts";
import type { UnpackedMember } from "./read-output.ts";
import { runFilter } from "./run-filter.ts";

/** Runs the filter once, and reads its output with the built-in text or HTML reader. */
export async function openWithFilter(
  filter: FileFilter,
  input: ReaderInput,
  { watch, keep }: FilterHost,
): Promise<Reader> {
  if (filter.command.length === 0) return openBuiltIn({ ...input, type: "txt" });
  const { settings } = input;
  const { output, metadata } = await keep(
    [
      "filter",
      filter,
      folderStamp(filter.folder),
      settings.limits.maxFilterOutputBytes,
      settings.limits.maxArchiveMembers,
    ],
    () => runFilter(filter, input.bytes, settings.limits, watch),
    (result) => !Array.isArray(result.output) || !result.output.some(({ content }) => content instanceof QuireError),
  );
  const reader = Array.isArray(output)
    ? memberReader(output)
    : await openBuiltIn({ bytes: output, type: filter.output.startsWith("html") ? "html" : "txt", settings });
  return { ...reader, article: undefined, metadata: async () => mergeMetadata(await reader.metadata?.(), metadata) };
}

async function openBuiltIn(input: ReaderInput): Promise<Reader> {
  const format = builtInFormat(input.type);
  if (!format) throw new Error(`No reader is registered for ${input.type}.`);
  return (await format.load()).open(input);
}

function memberReader(unpacked: UnpackedMember[]): Reader {
  return {
    members: async () => unpacked.map(({ member }) => member),
    async readMember(index: number): Promise<Uint8Array> {
      const { content } = unpacked[index];
      if (content instanceof QuireError) throw content;
      return content;
    },
  };
}

function mergeMetadata(own: Metadata | undefined, declared: Metadata): Metadata {
  return { ...own, ...declared, entries: [...declared.entries, ...(own?.entries ?? [])] };
}
