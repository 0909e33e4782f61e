import { askSecret } from "../ui/ask-secret.ts";

const TOKEN_KEY = "quire-token";
const UNAUTHORIZED = 401;

/** Shared by all the requests that were refused together, so that the user is asked once. */
let asking: Promise<string | undefined> | undefined;

/** Posts to the server, asking for its token when it wants one. The URL is relative, so any path prefix works. */
export async function send(body: Blob | FormData, signal?: AbortSignal): Promise<Response> {
  const token = sessionStorage.getItem(TOKEN_KEY);
  // Quire's CSRF protection refuses an upload without this header.
  const headers = { "x-graphql-yoga-csrf": "1", ...(token && { authorization: `Bearer ${token}` }) };
  const response = await fetch("graphql", { method: "POST", body, headers, signal });
  if (response.status !== UNAUTHORIZED) return response;

  if (sessionStorage.getItem(TOKEN_KEY) === token) {
    asking ??= askSecret("Access token", token ? "The server refused that token." : "This server needs a token.");
    const given = await asking;
    asking = undefined;
    if (!given) throw new Error("This server needs a token.");
    sessionStorage.setItem(TOKEN_KEY, given);
  }
  return send(body, signal);
}
