import { type AnyVariables, Client, fetchExchange, type TypedDocumentNode } from "@urql/core";
import { fetchWithToken } from "./token.ts";

/** It has no cache: the server keeps what it computed, and a signed URL that was kept here would expire. */
export const client: Client = new Client({
  // Relative, so that any path prefix works.
  url: "graphql",
  exchanges: [fetchExchange],
  fetch: fetchWithToken,
  // A GET would put a document's password in a URL.
  preferGetMethod: false,
  // Quire's CSRF protection refuses an upload without this header.
  fetchOptions: { headers: { "x-graphql-yoga-csrf": "1" } },
});

/** Throws on any error. */
export async function mutate<Data, Variables extends AnyVariables>(
  mutation: TypedDocumentNode<Data, Variables>,
  variables: NoInfer<Variables>,
): Promise<Data> {
  const { data, error } = await client.mutation(mutation, variables);
  if (error || !data) throw error ?? new Error("The server gave no data.");
  return data;
}

/** What all of the server's signed URLs start with. */
export function signedUrlPrefix(url: string): string {
  return url.slice(0, url.lastIndexOf("/files/") + 1);
}

/**
 * Quire's URLs are absolute. Made relative, they also work behind a proxy that the server has not been told of, and
 * the page never has to reach another origin.
 */
export function relativeUrl(url: string): string {
  return url.slice(signedUrlPrefix(url).length);
}
