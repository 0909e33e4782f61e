import { existsSync } from "node:fs";
import { readFile, realpath, stat } from "node:fs/promises";
import { basename, relative, resolve, sep } from "node:path";
import { errnoOf } from "../../model/errno.ts";
import { enforceLimit, type Limits } from "../../model/limits.ts";
import type { Metadata } from "../../model/metadata.ts";
import { QuireError } from "../../model/problem.ts";
import type { Member } from "../../model/reader.ts";
import { collectMetadata } from "../collect-metadata.ts";
import { filesUnder } from "./job-folder.ts";

const METADATA_FIELDS = ["title", "author", "subject", "keywords", "creator", "producer", "language"];
const METADATA_KEYS = Object.fromEntries(METADATA_FIELDS.map((field) => [field, [field]]));
/** No extension is as long as "Extracting". */
const LIST_LINE = /^([\w.+-]{0,8}) (\S.*)$/;

export interface UnpackedMember {
  member: Member;
  /** A member that cannot be read fails alone. */
  content: Uint8Array | QuireError;
}

interface Listed {
  path: string;
  type?: string;
}

/** Reads a file that a command left in its folder, and refuses whatever leads out of it. */
export async function readOutput(folder: string, path: string): Promise<Buffer | QuireError> {
  const outside = new QuireError("FORBIDDEN", "The filter named a file outside its temporary folder.");
  if (!isInside(folder, path)) return outside;
  try {
    const target = await realpath(path);
    if (!isInside(folder, target)) return outside;
    if ((await stat(target)).isFile()) return await readFile(target);
    return new QuireError("FILTER_FAILED", "The filter's output is not an ordinary file.");
  } catch (error) {
    return new QuireError("FILTER_FAILED", `The filter left no readable output file (${errnoOf(error)}).`);
  }
}

/** The members that stdout lists or, if it is no list, every file in the folder but `ownFiles`. */
export async function readMembers(
  folder: string,
  stdout: string,
  ownFiles: string[],
  limits: Limits,
): Promise<UnpackedMember[]> {
  const files = [...filesUnder(folder)].filter(({ path }) => !ownFiles.includes(path));
  const lines = parseList(folder, stdout);
  // Progress can have a list's shape, as "Found 3 files" has, but does not name the files.
  const namesFile = ({ path }: Listed): boolean => !isInside(folder, path) || existsSync(path);
  const listed: Listed[] = lines && (files.length === 0 || lines.some(namesFile)) ? lines : files;
  enforceLimit(limits, "maxArchiveMembers", listed.length, "The number of members");
  const members: UnpackedMember[] = [];
  let total = 0;
  for (const { path, type } of listed) {
    const content = await readOutput(folder, path);
    const size = content instanceof QuireError ? 0 : content.length;
    // A list or links can name one file many times.
    total += size;
    enforceLimit(limits, "maxFilterOutputBytes", total, "The size of the members");
    members.push({
      member: { path: isInside(folder, path) ? relative(folder, path) : basename(path), size, type },
      content,
    });
  }
  return members;
}

/** `key = value` lines. */
export function parseMetadataFile(text: string): Metadata {
  const pairs = [...text.matchAll(/^([^=\n]+)=(.*)/gm)].map(([, key, value]): [string, string] => [key.trim(), value]);
  return collectMetadata(pairs, METADATA_KEYS);
}

/** Undefined unless each line is `TYPE PATH`. The path may hold spaces, and the type may be empty. */
function parseList(folder: string, stdout: string): Listed[] | undefined {
  const listed: Listed[] = [];
  for (const line of stdout.split(/\r?\n/).filter((line) => line.trim())) {
    const [, type, path] = LIST_LINE.exec(line) ?? [];
    if (!path) return undefined;
    listed.push({ path: resolve(folder, path), type: type.toLowerCase() || undefined });
  }
  return listed;
}

function isInside(folder: string, path: string): boolean {
  return path.startsWith(folder + sep);
}
