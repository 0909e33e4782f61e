import { QuireError } from "../../model/problem.ts";

/** One escaped or astral character. */
export const MIN_CHUNK_CHARS = 2;

export const BULKY_FIELDS = ["markdown", "text", "boxes"] as const;
type BulkyField = (typeof BULKY_FIELDS)[number];

export interface ChunkOptions {
  maxChars: number;
  overlap?: number;
  /** The paths of the members that hold the tree, outermost first. */
  headings?: string[];
  /** Those of a chunk's large fields that the caller has no use for, and that are left empty. */
  without?: BulkyField[];
}

export function chunkOptions({ maxChars, overlap }: { maxChars: number; overlap: number }): ChunkOptions {
  if (maxChars < MIN_CHUNK_CHARS) {
    throw new QuireError("BAD_INPUT", `maxChars must be at least ${MIN_CHUNK_CHARS}, not ${maxChars}.`);
  }
  if (overlap >= 0 && overlap < maxChars) return { maxChars, overlap };
  throw new QuireError("BAD_INPUT", `overlap must be from 0 to less than maxChars, not ${overlap}.`);
}
