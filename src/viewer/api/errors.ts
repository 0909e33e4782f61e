import { CombinedError } from "@urql/core";
import { fileSize } from "../ui/words.ts";
import { TokenNeeded } from "./token.ts";

const BYTE_LIMIT = /\d+(?= set by --[a-z-]+-bytes)/;
const UNREACHABLE = "The server did not answer. Check your connection and that Quire is running, then try again.";

export function codeOf(error: unknown): unknown {
  return error instanceof CombinedError ? error.graphQLErrors[0]?.extensions.code : undefined;
}

/** Why something failed, for people. */
export function reasonOf(error: unknown): string {
  if (!(error instanceof CombinedError)) return error instanceof Error ? error.message : String(error);
  const { graphQLErrors, networkError, response } = error;
  if (graphQLErrors.length > 0) return graphQLErrors[0].message.replace(BYTE_LIMIT, (bytes) => fileSize(Number(bytes)));
  if (networkError instanceof TokenNeeded) return networkError.message;
  return response && !response.ok ? `The server answered with status ${response.status}. Try again.` : UNREACHABLE;
}

/** The bytes behind a signed URL. Fails as an operation does. */
export async function fetchBlob(url: string): Promise<Blob> {
  let response: Response | undefined;
  try {
    response = await fetch(url);
    if (!response.ok) throw new Error(response.statusText);
    return await response.blob();
  } catch (networkError) {
    throw new CombinedError({ networkError: networkError as Error, response });
  }
}
