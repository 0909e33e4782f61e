import type { Keep } from "./keep.ts";

export const FILTER_OUTPUTS = ["text", "html", "textfile", "htmlfile", "dir"] as const;
export type FilterOutput = (typeof FILTER_OUTPUTS)[number];

/** One section of a `runinfo` file: how to read one type. */
export interface FileFilter {
  /** A lower-case extension. */
  type: string;
  /** The name of the filter's folder. */
  name: string;
  /** Its absolute path. */
  folder: string;
  /** The program and its arguments, with placeholders and variables still in them. Empty when the file already is text. */
  command: string[];
  output: FilterOutput;
}

/** What a running filter leaves behind if its worker is killed. */
export interface FilterJob {
  folder: string;
  /** The leader of the command's process group, while it runs. */
  pid?: number;
}

/** What a worker lends to the run of a filter. */
export interface FilterHost {
  /** Hears of the temporary folder, then of the process group, and gets null when both are gone. */
  watch(job: FilterJob | null): void;
  keep: Keep;
}
