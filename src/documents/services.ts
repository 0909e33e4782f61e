import type { FileFilter } from "../model/file-filter.ts";
import type { Logger } from "../model/logger.ts";
import type { SourceServices } from "../sources/open-source.ts";
import type { Pool } from "../workers/pool.ts";
import type { HeldFiles } from "./held-files.ts";
import type { KeptResults } from "./kept-results.ts";
import type { ResultCache } from "./result-cache.ts";
import type { Tickets } from "./tickets.ts";

/** What outlives a request. */
export interface Services extends SourceServices {
  pool: Pool;
  cache: ResultCache;
  held: HeldFiles;
  /** Absent where nothing is to be left behind. */
  kept?: KeptResults;
  tickets: Tickets;
  filters: FileFilter[];
  logger: Logger;
}
