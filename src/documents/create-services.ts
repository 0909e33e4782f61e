import { join, resolve } from "node:path";
import envPaths from "env-paths";
import { loadFilters } from "../formats/filters/load-filters.ts";
import { DEFAULT_LIMITS, type Limits } from "../model/limits.ts";
import { FAULTS_ONLY, type Logger } from "../model/logger.ts";
import { QuireError } from "../model/problem.ts";
import { DEFAULT_READER_SETTINGS } from "../model/settings.ts";
import { ServedFolder } from "../sources/served-folder.ts";
import { openStore, type StoreOptions } from "../sources/store/open-store.ts";
import { Pool } from "../workers/pool.ts";
import { usableCores } from "../workers/usable-cores.ts";
import { HeldFiles } from "./held-files.ts";
import { KeptResults } from "./kept-results.ts";
import { ResultCache } from "./result-cache.ts";
import type { Services } from "./services.ts";
import { Tickets } from "./tickets.ts";

export interface ServiceOptions {
  /** The folder that `path` sources and `documents` read. None by default. */
  folder?: string;
  /** Where Quire may write. By default, the user's data folder. */
  data?: string;
  /** `s3://bucket/prefix`, to keep stored documents there and not under `data`. */
  store?: string;
  s3?: StoreOptions["s3"];
  /** Signs URLs. By default, a random one that is kept in the store. */
  secret?: string;
  /** Hosts that the `url` source may fetch from. None by default. */
  allowedHosts?: string[];
  /** A folder of `runinfo` file filters. */
  filters?: string;
  ocrLanguages?: string[];
  ocrData?: string;
  formFonts?: string[];
  /** By default, one for each core that the process may use. */
  workers?: number;
  limits?: Partial<Limits>;
  logger?: Logger;
}

export async function createServices(options: ServiceOptions): Promise<Services> {
  const { logger = FAULTS_ONLY, secret, ocrData } = options;
  if (secret === "") throw new QuireError("BAD_INPUT", "--secret cannot be empty: anyone could sign URLs.");
  const limits = { ...DEFAULT_LIMITS, ...options.limits };
  const { filters, warnings } = options.filters ? await loadFilters(options.filters) : { filters: [], warnings: [] };
  for (const warning of warnings) logger.warn({}, warning);
  for (const host of options.allowedHosts ?? []) (await import("../sources/url/host-rule.ts")).parseHostPattern(host);
  for (const font of options.formFonts ?? []) (await import("../pdf/edit/appearance/open-font.ts")).openFont(font);

  const location = options.store ?? join(options.data ?? envPaths("quire", { suffix: "" }).data, "store");
  const store = await openStore({ location, limits, s3: options.s3 });
  const settings = {
    limits,
    filters,
    ocrLanguages: options.ocrLanguages ?? DEFAULT_READER_SETTINGS.ocrLanguages,
    ocrData: ocrData && resolve(ocrData),
    formFonts: (options.formFonts ?? []).map((font) => resolve(font)),
  };
  return {
    limits,
    filters,
    store,
    logger,
    folder: options.folder === undefined ? undefined : new ServedFolder(options.folder, location, limits),
    allowedHosts: options.allowedHosts ?? [],
    pool: new Pool(options.workers ?? usableCores(), settings, logger),
    cache: new ResultCache(limits.cacheBytes),
    held: new HeldFiles(limits),
    kept: new KeptResults(store, limits.keptBytes, logger),
    tickets: new Tickets(async () => secret ?? store.secret(), limits.urlLifetimeSeconds),
  };
}
