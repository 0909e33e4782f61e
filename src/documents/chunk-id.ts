import type { Chunk } from "../model/parts.ts";
import { sha256Of } from "../model/sha256.ts";
import type { Held } from "./parts.ts";

const DOCUMENT_PART_LENGTH = 12;

/**
 * A client's cache takes equal ids for one object, so equal chunks of two documents must differ. A document is told by
 * its path or name, which an edit leaves as it was.
 */
export function chunkId({ id, document: { file, memberPaths } }: Held<Chunk>): string {
  return `${sha256Of(JSON.stringify([file.path ?? file.name, memberPaths])).slice(0, DOCUMENT_PART_LENGTH)}-${id}`;
}
