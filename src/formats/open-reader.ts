import type { FilterHost } from "../model/file-filter.ts";
import { QuireError } from "../model/problem.ts";
import type { Reader, ReaderInput } from "../model/reader.ts";
import { builtInFormat } from "./registry.ts";

/** A file filter wins over a built-in reader. `fallbackType` is tried when neither takes the input's own type. */
export async function openReader(
  input: ReaderInput,
  fallbackType: string | undefined,
  host: FilterHost,
): Promise<Reader> {
  const filter = input.settings.filters.find(({ type }) => type === input.type);
  if (filter) return (await import("./filters/open-with-filter.ts")).openWithFilter(filter, input, host);

  const format = builtInFormat(input.type);
  if (format) return (await format.load()).open(input);
  if (fallbackType) return openReader({ ...input, type: fallbackType }, undefined, host);

  const cause = input.type
    ? `Quire has no reader for .${input.type} files.`
    : "Neither the content nor the name shows the file's type: give `type`.";
  throw new QuireError("UNSUPPORTED_FORMAT", `${cause} A file filter (--filters) can add a format.`);
}
