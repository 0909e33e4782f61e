import type { Limits } from "../../model/limits.ts";
import { QuireError } from "../../model/problem.ts";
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
  if (/^s3:\/\//i.test(location)) return new DocumentStore(new S3Backend(location, s3, limits));
  // Taken for a folder, a mistyped URL would keep documents on one replica's disk.
  if (/^\w{2,}:/.test(location)) {
    throw new QuireError("BAD_INPUT", `The store "${location}" is neither a folder nor s3://bucket/prefix.`);
  }
  return new DocumentStore(new FolderBackend(location));
}
