import type { Limits } from "../../model/limits.ts";
import { QuireError } from "../../model/problem.ts";
import { DocumentStore } from "./document-store.ts";
import { FolderBackend } from "./folder-backend.ts";
import { parseS3Location, type S3Options } from "./s3-location.ts";

export interface StoreOptions {
  /** A folder, or `s3://bucket/prefix`. */
  location: string;
  limits: Limits;
  s3?: S3Options;
}

/** Touches nothing until the store is first used. */
export async function openStore({ location, limits, s3 = {} }: StoreOptions): Promise<DocumentStore> {
  if (/^s3:\/\//i.test(location)) {
    const place = parseS3Location(location, s3);
    const { S3Backend } = await import("./s3-backend.ts");
    return new DocumentStore(new S3Backend(place, s3, limits));
  }
  // Taken for a folder, a mistyped URL would keep documents on one replica's disk.
  if (/^\w{2,}:/.test(location)) {
    throw new QuireError("BAD_INPUT", `The store "${location}" is neither a folder nor s3://bucket/prefix.`);
  }
  return new DocumentStore(new FolderBackend(location));
}
