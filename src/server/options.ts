import type { ServiceOptions } from "../documents/create-services.ts";
import type { QueueOptions } from "../jobs/open-queue.ts";

export interface HttpOptions {
  /** Turns on bearer authentication. */
  token?: string;
  /** Origins whose pages may call the API. None by default. */
  corsOrigins?: string[];
  /** Where callers reach Quire, which signed URLs start with. By default, the request's own origin and `basePath`. */
  publicUrl?: string;
  /** The path that the handler is mounted at, such as `/documents`. */
  basePath?: string;
  /** Names that the Host header may have, besides localhost, addresses and `publicUrl`'s. `*` admits any. */
  serverNames?: string[];
}

export interface QuireOptions extends ServiceOptions, HttpOptions, QueueOptions {}
