import type { Limits } from "../../model/limits.ts";
import { DocumentStore } from "./document-store.ts";
import { FolderBackend } from "./folder-backend.ts";
import { S3Backend, type S3Options } from "./s3-backend.ts";

export interface StoreOptions {
  /** A folder, or `s3://bucket/prefix`. */
  location: string;
  limits: Limits;
  s3?: S3Options;
}

/** Touches nothing until the store is first used. */
export function openStore({ location, limits, s3 = {} }: StoreOptions): DocumentStore {
  return new DocumentStore(
    /^s3:\/\//i.test(location) ? new S3Backend(location, s3, limits) : new FolderBackend(location),
  );
}
