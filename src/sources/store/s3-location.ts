import { QuireError } from "../../model/problem.ts";

export interface S3Options {
  /** Of a service other than Amazon's. Its buckets are addressed by path. */
  endpoint?: string;
  region?: string;
  /** Without a key, credentials are looked for as every AWS client does: variables, profile, pod or instance role. */
  accessKeyId?: string;
  secretAccessKey?: string;
  sessionToken?: string;
}

export interface S3Location {
  bucket: string;
  /** Empty, or ends in a slash. */
  prefix: string;
}

export function parseS3Location(location: string, { endpoint }: S3Options): S3Location {
  const [, bucket, ...folders] = location.split("/").filter(Boolean);
  if (!bucket) throw new QuireError("BAD_INPUT", `The store "${location}" names no bucket. Write s3://bucket/prefix.`);
  if (endpoint && !/^https?:\/\//i.test(endpoint)) {
    throw new QuireError("BAD_INPUT", `The S3 endpoint "${endpoint}" must start with http:// or https://.`);
  }
  return { bucket, prefix: folders.map((folder) => `${folder}/`).join("") };
}
