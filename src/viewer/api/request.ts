import type { DocumentTypeDecoration } from "@graphql-typed-document-node/core";
import type { FormattedExecutionResult } from "graphql";
import { send } from "./send.ts";

/** Runs a generated operation, whose type gives those of the variables and the result. Throws on any error. */
export async function request<Result, Variables>(
  operation: DocumentTypeDecoration<Result, Variables>,
  variables: NoInfer<Variables>,
  signal?: AbortSignal,
): Promise<Result> {
  const response = await send(encode(String(operation), variables), signal);
  if (!response.headers.get("content-type")?.includes("json")) {
    throw new Error(`The server answered with status ${response.status}.`);
  }
  const { data, errors }: FormattedExecutionResult<Result> = await response.json();
  if (errors || !data) throw new Error(errors?.[0].message ?? "The server gave no data.");
  return data;
}

/** JSON, or a GraphQL multipart request when `source.upload` is a file. */
function encode(query: string, variables: unknown): Blob | FormData {
  const { source } = variables as { source?: { upload?: File } };
  if (!source?.upload) return new Blob([JSON.stringify({ query, variables })], { type: "application/json" });
  const form = new FormData();
  form.set(
    "operations",
    JSON.stringify({ query, variables }, (key, value) => (key === "upload" ? null : value)),
  );
  form.set("map", JSON.stringify({ file: ["variables.source.upload"] }));
  form.set("file", source.upload);
  return form;
}

/**
 * Quire's URLs are absolute. Made relative, they also work behind a proxy that the server has not been told of, and
 * the page never has to reach another origin.
 */
export function relativeUrl(url: string): string {
  return url.slice(url.lastIndexOf("/files/") + 1);
}
