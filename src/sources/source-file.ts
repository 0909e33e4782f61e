import type { Stretch } from "../workers/file-version.ts";
import type { Payload } from "../workers/messages.ts";

/** Where a document's bytes come from. Exactly one is set. */
export interface Source {
  path?: string | null;
  id?: string | null;
  upload?: File | null;
  base64?: string | null;
  html?: string | null;
  url?: string | null;
}

/** What every source comes down to. The bytes are not read until asked for. */
export interface SourceFile {
  path?: string;
  id?: string;
  /** The final address of a fetched file. */
  url?: string;
  name: string | null;
  size: number;
  /** An extension, where the source states one besides the name. */
  type?: string;
  charset?: string;
  /** RFC 3339, as is `expiresAt`. */
  modifiedAt?: string;
  expiresAt?: string;
  /** Set when they are in memory. */
  bytes?: Uint8Array;
  sha256(): Promise<string>;
  /** In pieces, each read when it is asked for. */
  read(stretch?: Stretch): AsyncIterable<Uint8Array>;
  payload(): Promise<Payload>;
}
